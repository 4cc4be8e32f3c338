"""Each promise of the protocol, held against a friend who cheats."""

import zlib
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from retro.bluered.rules import GOLD_LIMITS, Pass
from retro.errors import Refused
from retro.formats.sealed import seal
from retro.friends.protocol import chain, friend_game, inbox
from retro.friends.protocol.friend_game import ACTIONS, FriendGame
from retro.friends.protocol.inbox import invited, receive
from retro.friends.protocol.packet import MAX_BYTES, SIGNATURE, Message, Topic, read_packet
from retro.tanks.rules import Draw, End, Fire, Move, Resign, Roll, Turn, Undo
from retro.tanks.rules.army import Army, Dice, Item
from retro.tanks.rules.land import Direction
from retro.tanks.terms import BattleTerms
from tests.friends.pair_kit import FRESH_KEYS, PLAIN, accepted, begun, camp, deliver, reloaded

BLUE_TANK, PINK_TANK = (9, 2), (9, 57)


def refused(receiver, packet, cause):
    before = receiver.state.pack(), receiver.game.position, bytes(receiver.game.moves)
    with pytest.raises(Refused, match=cause):
        receive(receiver, packet)
    assert (receiver.state.pack(), receiver.game.position, receiver.game.moves) == before


def forged(cheat, *messages):
    """The cheat's next packet, with these messages in it."""
    return cheat.packet()._replace(messages=(*cheat.packet().messages, *messages))


def forced(cheat, *actions, turn=None, secret=None, position=None):
    """A packet of actions that the cheat's own program has not checked."""
    turn = turn or cheat.turn
    head = ACTIONS.pack(turn, secret or cheat.secret(turn), position or cheat.position_hash())
    moves = b"".join(map(cheat.game.layout.pack_action, actions))
    return forged(cheat, Message(Topic.ACTIONS, head + moves))


def end_turn(mover, other):
    mover.play(End() if mover.game.word == "tanks" else Pass())
    deliver(mover, other)


@pytest.mark.parametrize("host_is_blue", [True, False])
def test_both_sides_reach_the_same_game_with_each_sides_own_dice(host_is_blue):
    armies = {"blue": Army(dice=Dice(20, 20, 0, 0)), "pink": Army(dice=Dice(1, 3, 0, 0))}
    blue, pink = begun(host_is_blue=host_is_blue, armies=armies)[:: 1 if host_is_blue else -1]
    for _ in range(10):
        assert blue.game.position.points == 20
        end_turn(blue, pink)
        assert pink.game.position.points <= 3
        end_turn(pink, blue)
    deliver(blue, pink)
    assert blue.game.moves == pink.game.moves


def test_the_dice_are_even_and_hang_on_both_secrets():
    secrets = chain.secrets(b"a", True)[:6000]
    for pairs in ([(s, b"b") for s in secrets], [(b"b", s) for s in secrets]):
        sums = Counter(chain.draw(*pair, [range(1, 3), range(2)]) for pair in pairs)
        assert [round(sums[total] / 1500) for total in (1, 2, 3)] == [1, 2, 1]


def test_the_rolls_of_one_game_vary():
    sides, rolls = begun(), set()
    for _ in range(40):
        rolls.add(sides[0].game.position.points)
        end_turn(*sides)
        sides = sides[::-1]
    assert len(rolls) > 4


def test_the_gold_limit_is_shared_and_drawn_anew():
    pairs = [begun("bluered", keys=FRESH_KEYS) for _ in range(4)]
    limits = [{each.game.position.limit for each in pair} for pair in pairs]
    assert all(len(limit) == 1 and limit <= set(GOLD_LIMITS) for limit in limits)
    assert len(set.union(*limits)) > 1


def test_the_mover_never_holds_the_secret_for_the_enemys_coming_roll():
    mover, other = begun()
    for _ in range(4):
        deliver(other, mover)
        known = mover.state.pack() + other.packet().pack()
        assert other.secret(mover.turn + 1) not in known
        assert mover.state.their_turn == mover.turn
        assert other.state.private_key not in known
        end_turn(mover, other)
        mover, other = other, mover


def test_a_roll_of_the_cheats_choice_is_refused():
    host, guest = begun(by_mail=True)
    wrong = host.game.position.points + 1
    refused(guest, forced(host, Roll(wrong)), f"the dice did not roll {wrong}")


def test_another_secret_cannot_be_tried_for_a_better_roll():
    host, guest = begun()
    refused(guest, forced(host, End(), turn=2, secret=bytes(32)), "not the one promised")


def test_the_next_secret_cannot_be_held_back():
    host, guest = begun()
    refused(guest, forced(host, End()), "for the wrong turn")


def test_the_guest_cannot_mirror_the_hosts_chain():
    key = b"k"
    assert chain.earlier(chain.secrets(key, True)[1], False, 1) != chain.secrets(key, True)[0]


def test_reloading_and_undoing_give_the_same_roll_and_the_letter_omits_what_was_undone():
    host, guest = begun(by_mail=True)
    roll, again = host.game.position.points, reloaded(host)
    host.play(Move(BLUE_TANK, Direction.S))
    host.play(Undo())
    assert host.game.position.points == again.game.position.points == roll
    end_turn(host, guest)
    assert list(guest.game.actions())[:2] == [Roll(roll), End()]


def test_a_turn_played_again_from_an_old_copy_changes_nothing():
    host, guest = begun(by_mail=True)
    old = reloaded(host)
    end_turn(host, guest)
    moves = bytes(guest.game.moves)
    old.play(Turn(BLUE_TANK, True))
    end_turn(old, guest)
    assert guest.game.moves == moves
    guest.play(End())
    refused(old, guest.packet(), "position that results differs")


def test_no_setup_travels_before_the_host_is_bound_to_its_own():
    host, guest = accepted()
    guest.set_up(camp(guest))
    assert guest.state.setup not in guest.packet().pack()
    host.set_up(camp(host))
    assert host.state.setup not in host.packet().pack()
    deliver(host, guest)
    assert not guest.state.begun
    assert guest.state.setup in guest.packet().pack()
    with pytest.raises(Refused, match="sealed"):
        guest.set_up(guest.setup)


def test_the_hash_of_a_setup_cannot_be_matched_by_guessing():
    hashes = set()
    for _ in range(2):
        host = FriendGame.host(BattleTerms(land=PLAIN), True, b"same  id")
        host.set_up(camp(host))
        hashes.add(host.state.outbox[-1])
    assert len(hashes) == 2


def sealed_pair():
    host, guest = accepted()
    host.set_up(camp(host))
    deliver(host, guest)
    return host, guest


def test_the_host_cannot_change_its_setup_after_seeing_the_guests():
    host, guest = sealed_pair()
    guest.set_up(camp(guest))
    host.state.setup = b""
    host.state.setup = host.terms.pack_setup(camp(host, column=0), done=True)
    deliver(guest, host)
    refused(guest, host.packet(), "setup differs from the hash")


def test_the_guest_cannot_send_a_second_setup():
    host, guest = begun()
    guest.send_setup()
    refused(host, guest.packet(), "out of order")


def walled_in(guest):
    setup = guest.setup.place(Item.CAPITAL, (0, 59)).place(Item.WATER_TANK, (9, 50))
    for square in ((0, 58), (1, 58), (1, 59)):
        setup = setup.place(Item.BULLDOZER, square)
    return guest.terms.pack_setup(setup, done=False)


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        (walled_in, "capital at a60 is not open to fire"),
        (lambda guest: bytes([2, 0, 0, 0]), "outside your own region"),
        (lambda guest: bytes([2, 0, 50, 0, 2, 1, 50, 0]), "No capitals are left"),
        (lambda guest: bytes([1, 0, 0, 99]), "may only place things"),
        (lambda guest: b"", "Place a capital first"),
    ],
)
def test_a_setup_against_the_rules_is_refused(steps, cause):
    host, guest = sealed_pair()
    guest.state.setup, guest.state.setup_done = steps(guest), True
    guest.advance()
    refused(host, guest.packet(), cause)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([Fire(PINK_TANK)], "'fire j58' is illegal. That water tank belongs to the princess"),
        ([Turn(BLUE_TANK, True), Draw()], "a draw needs both sides' word"),
        ([End(), Roll(5), Resign()], "out of turn"),
        ([Turn(BLUE_TANK, True)], "position that results differs"),
    ],
)
def test_actions_against_the_rules_are_refused_whole(actions, cause):
    host, guest = begun()
    refused(guest, forced(host, *actions), cause)
    end_turn(host, guest)
    assert guest.my_turn


@pytest.mark.parametrize("word", ["tanks", "bluered"])
def test_a_draw_needs_an_offer_that_still_stands(word):
    host, guest = begun(word)
    claim = Message(Topic.DRAW, bytes(8))
    refused(guest, forged(host, claim), "both sides' word")
    guest.offer_draw()
    end_turn(host, guest)
    end_turn(guest, host)
    assert not host.draw_offered
    refused(guest, forged(host, claim), "both sides' word")


@pytest.mark.parametrize("word", ["tanks", "bluered"])
@pytest.mark.parametrize("order", [1, -1])
def test_either_side_may_offer_a_draw(word, order):
    first, second = begun(word)[::order]
    first.offer_draw()
    deliver(first, second)
    assert second.draw_offered
    assert not second.result
    second.offer_draw()
    deliver(second, first)
    deliver(first, second)
    assert reloaded(first).result == reloaded(second).result == "draw"


@pytest.mark.parametrize("word", ["tanks", "bluered"])
def test_resigning_out_of_turn_waits_for_the_turn(word):
    host, guest = begun(word)
    guest.resign()
    end_turn(host, guest)
    deliver(guest, host)
    assert reloaded(host).result == reloaded(guest).result == "blue"


def test_a_game_that_reaches_the_last_secret_is_drawn(monkeypatch):
    for module in (friend_game, inbox):
        monkeypatch.setattr(module, "MOST_TURNS", 3)
    host, guest = begun()
    end_turn(host, guest)
    end_turn(guest, host)
    deliver(host, guest)
    assert host.result == guest.result == "draw"


def test_stray_early_and_long_messages_are_refused():
    host, guest = begun()
    host.say("one")
    refused(guest, host.packet(host.state.sent), "comes too early.*turn 1 is awaited")
    refused(guest, guest.packet(), "your own")
    refused(guest, begun()[0].packet(), "another game")
    refused(guest, forged(host, Message(Topic.CHAT, b"x" * 161)), "160 letters at most")
    refused(guest, forged(host, Message(Topic.TERMS)), "terms cannot change")


def test_chat_is_only_ever_one_line_of_text():
    host, guest = begun()
    receive(guest, forged(host, Message(Topic.CHAT, b"hi\n*You lose.\x1b[2J\xff")))
    assert guest.chat == [("F", "hi *You lose. [2J\ufffd")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (seal(SIGNATURE, 2, b""), "version 2 message and needs a newer release"),
        (seal(SIGNATURE, 1, bytes(17))[:-1] + b"?", "damaged"),
        (seal(SIGNATURE, 1, bytes(MAX_BYTES)), "larger than the limit"),
    ],
    ids=["newer", "damaged", "large"],
)
def test_an_unreadable_packet_is_named(data, cause):
    with pytest.raises(Refused, match=cause):
        read_packet(data)


def test_impossible_terms_are_refused():
    fair = BattleTerms(land=PLAIN)
    packet = FriendGame.host(fair, True).packet()
    loaded = replace(fair, armies=dict.fromkeys(fair.armies, Army(dice=Dice(30, 30, 0, 0))))
    bomb = fair.pack()[:22] + zlib.compress(bytes(10_000_000))
    for terms, cause in ((loaded.pack(), "out of range"), (bomb, "wrong size")):
        with pytest.raises(Refused, match=cause):
            invited(
                packet._replace(messages=(Message(Topic.TERMS, bytes(32) + b"\0\1" + terms),)), True
            )


@pytest.mark.parametrize("seed", range(6))
def test_lost_repeated_and_crossing_packets_and_restarts_never_part_the_two(seed):
    chance, sides = Random(seed), list(begun(("tanks", "bluered")[seed % 2]))
    on_the_way = [[], []]
    for _ in range(120):
        at = chance.randrange(2)
        side = sides[at]
        match chance.choice("ppppssssrrrrcmlo"):
            case "p" if side.my_turn:
                turn = Turn(BLUE_TANK if side.side == "blue" else PINK_TANK, True)
                side.play(chance.choice([turn, Undo(), End()]) if seed % 2 == 0 else Pass())
            case "s":
                on_the_way[1 - at].append(side.packet())
            case "r" if on_the_way[at]:
                receive(side, chance.choice(on_the_way[at][-3:]))
            case "c":
                side.say("hello")
            case "m":
                side.state.by_mail = not side.state.by_mail
            case "l":
                sides[at] = reloaded(side)
            case "o" if not side.result and seed > 3:
                side.offer_draw()
    for at in (0, 1, 0, 1):
        sides[at].state.by_mail = False
        sides[at].advance()
        deliver(sides[at], sides[1 - at])
    assert sides[0].game.moves == sides[1].game.moves
    assert sides[0].result == sides[1].result
    assert sides[0].game.turns > 0
