from sheets.mausritter.gm.hoards import models


def add_hoard(table, *finds, name="The owl’s nest", revealed=False):
    hoard = models.Hoard.objects.create(
        campaign=table.campaign, name=name, revealed=revealed, discovered=revealed
    )
    for find in finds:
        row = models.Find(hoard=hoard)
        row.write(find)
        row.save()
    return hoard


def labels(hoard):
    return [row.read().label for row in hoard.left]
