from sheets.mausritter.files.remarks import Remarks


def test_what_goes_into_the_notes_is_quoted_and_kept_whole():
    remarks = Remarks()
    remarks.put_in_notes("Look", "One ear\nchewed")
    remarks.put_in_notes("Coat", "")
    assert remarks.shortened("The name", "Bartholomew", most=5) == "Bart…"
    assert remarks.adjustments == [
        "The sheet has no place for “One ear chewed”, so it is in the notes under “Look”.",
        "The name is cut short to fit. All of it is in the notes.",
    ]
    assert remarks.finish("") == (
        "From the imported file\nLook: One ear\nchewed\nThe name in full: Bartholomew"
    )
