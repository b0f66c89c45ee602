from rules.savage.fights.deck import FIRST_JOKER
from tests.support.reading import buttons, refusal, saved, words
from tests.support.stored import nothing_changes


def test_everybody_is_dealt_a_card_even_at_a_table_of_real_dice(table, gm, bracken, otter):
    gm.use_real_dice()
    saved(gm.post("savage:deal", table.slug))
    holders = {(hand.mouse, hand.animal) for hand in table.fight.hands}
    assert holders == {(bracken, None), (None, 1)}
    assert "52 cards in the deck" in words(gm.open("savage:fight", table.slug))


def test_a_player_ends_only_their_own_turn_and_only_once(table, gm, player, bracken, otter):
    gm.post("savage:give-card", table.slug, holder=bracken, card=30)
    gm.post("savage:give-card", table.slug, holder="#1", card=20)
    assert "End turn" in buttons(player.open("sheet", bracken))
    assert "End turn" in buttons(player.open("savage:fight", table.slug))
    saved(player.post("savage:end-turn", table.slug, 30))
    assert "Otter’s turn" in words(player.open("sheet", bracken))
    with nothing_changes():
        assert "That turn is over." in refusal(player.post("savage:end-turn", table.slug, 30))
        assert player.post("savage:end-turn", table.slug, 20).status_code == 403


def test_a_stale_button_does_not_deal_a_second_round(table, gm, bracken):
    saved(gm.post("savage:deal", table.slug, ending=0))
    with nothing_changes():
        assert "dealt again meanwhile" in refusal(gm.post("savage:deal", table.slug, ending=0))


def test_a_real_deck_can_deal_a_second_round(table, gm, bracken, otter):
    def give(holder, card):
        saved(gm.post("savage:give-card", table.slug, holder=holder, card=card))

    give(bracken, FIRST_JOKER)
    give("#1", 20)
    for card in (FIRST_JOKER, 20):
        saved(gm.post("savage:end-turn", table.slug, card))

    give("#1", 40)
    give(bracken, 20)

    assert (table.fight.round, table.fight.cards_left) == (2, 52)
    assert "Otter’s turn" in words(gm.open("sheet", bracken))


def test_a_joker_helps_until_the_fight_ends(table, gm, player, bracken):
    gm.post("savage:give-card", table.slug, holder=bracken, card=FIRST_JOKER)
    assert "Joker +2" in saved(player.post("savage:trait", bracken, "guts"))
    saved(gm.post("savage:end-fight", table.slug))
    assert not table.sheet(bracken).joker
