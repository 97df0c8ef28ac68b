"""RiceRocks: 13 points. The grader shoots three rocks, then flies into others until it loses."""

from math import inf

from codeskulptor_games.grading import blocked, expect, fail, item, review
from codeskulptor_games.grading.referees.space.gauges import lives_gauge, score_gauge
from codeskulptor_games.grading.seeing.sounds import of_kind

TOO_FAR = 30  # a gap, in pixels, at which two things plainly do not touch
WHEN_THEY_TOUCH = "a collision when they touch"
LOST_A_GAME = "flew the ship into one rock after another"


def must_have_met(contacts, hunter, what):
    sky = hunter.pilot.sky
    if not contacts and not any(each.rocks for each in hunter.pilot.log):
        blocked("there were no rocks", at=sky.screen)
    if not contacts:
        review(f"the grader could not bring {what} and a rock together", at=sky.screen)


def crashes_in(rammer):
    must_have_met(rammer.crashes, rammer, "the ship")
    return rammer.crashes


def hits_in(practice):
    if not practice.gun:
        blocked("no missile flies", at=practice.pilot.sky.screen)
    must_have_met(practice.hits, practice, "a missile")
    return practice.hits


def noticed(contacts):
    if not (found := [contact for contact in contacts if contact.is_noticed]):
        blocked("the collision is not noticed", at=contacts[0].before.screen)
    return found


def expect_of(contact, holds, expected, seen):
    done = "shot at a rock" if contact.missile else "flew the ship into a rock"
    expect(holds, expected, seen, done=done, at=contact.after[1].screen)


def expect_noticed(contacts):
    for contact in contacts:
        expect_of(contact, contact.is_noticed, "a collision", "it passed through the rock")
    early = [contact for contact in contacts if contact.gap - contact.last_step > TOO_FAR]
    for contact in early:
        seen = f"it came while they were {contact.gap:.0f} pixels apart"
        expect_of(contact, len(early) < len(contacts) / 2, WHEN_THEY_TOUCH, seen)


# Rocks


@item(hint="Add each new rock to a set, and draw and update all of them.")
def test_many_rocks(hangar):
    """Several rocks are in the sky at once."""
    for seed in (1, 2, 3):  # the ship may be in the way of the few that there are
        pilot = hangar.launch(seed)
        for _ in range(15):
            if pilot.sky.has_splash:
                pilot.start_game()
            if len(pilot.look(60).rocks) > 1 and len(pilot.look(30).rocks) > 1:
                return
    seen = "one at a time" if any(sky.rocks for sky in pilot.log) else "none"
    fail("several rocks", seen, done="started a game and waited 15 seconds")


@item(hint="They touch when their centres are closer than the sum of their radii. Test every rock.")
def test_ship_collides(rammer):
    """The game notices when the ship touches a rock."""
    if (lives := rammer.lives) and not rammer.crashes:
        for sky in rammer.pilot.log[rammer.began :]:
            is_whole = lives.read(sky) in (None, lives.first.value)
            expect(is_whole, WHEN_THEY_TOUCH, "a life went with no rock near", at=sky.screen)
    expect_noticed(crashes_in(rammer))


@item(hint="Remove the rock from its set when it hits the ship.")
def test_rock_removed(rammer):
    """A rock that hits the ship is removed."""
    crashes = noticed(crashes_in(rammer))
    for crash in [crash for crash in crashes if not crash.ends_game] or crashes:
        # A rock that stays takes a life in every frame, until the game's end clears it away.
        losses = [step for step in crash.changes(rammer.lives) if step < 0]
        drained = crash.ends_game and len(losses) > 1 and crash.rock.last > crash.before.frame
        stayed = drained or (crash.outlasted_by(crash.rock) and not crash.ends_game)
        expect_of(crash, not stayed, "the rock goes at once", "it stayed")


@item(hint="Take one from the lives for each crash. Does the draw handler need a global statement?")
def test_life_lost(rammer):
    """A crash costs one life."""
    crashes, lives = noticed(crashes_in(rammer)), rammer.lives
    expect(lives, "the lives are shown", "no such number", at=crashes[0].before.screen)
    for crash in crashes:
        steps, before = crash.changes(lives), lives.read(crash.earlier)
        if crash.ends_game or crash.outlasted_by(crash.rock):
            steps = steps[:1]
        if crash.ends_game and before in (0, 1):
            continue  # the lives may be made ready for the next game at once
        seen = f"the lives went from {before} to {lives.read(crash.after[-1])}"
        expect_of(crash, steps == [-1], "one life fewer", seen)


# Missiles


@item(hint="Add each new missile to a set, and draw and update all of them.")
def test_many_missiles(hangar):
    """Several missiles can be in flight at once."""
    pilot = hangar.launch()
    strays = len(pilot.sky.missiles)
    for _ in range(8):
        pilot.fire(4)
        if len(pilot.sky.missiles) > strays + 1:
            return
    most = max(len(sky.missiles) for sky in pilot.log)
    expect(most > 1, "several missiles", f"never more than {most}", done="fired eight times")


@item(hint="Rewind and play the missile's sound each time that you fire.")
def test_missile_sound(hangar):
    """Each shot makes a sound."""
    pilot = hangar.launch()
    shots = [pilot.fire(20) for _ in range(3)]
    for shot in [shot for shot in shots if shot.missile] or shots:
        expect(shot.sounds, "the missile's sound", "none was played", at=shot.reel[-1].screen)


@item(hint="Count each missile's age in update, and remove it when that reaches its lifespan.")
def test_missile_expires(lone_shot):
    """A missile that hits nothing disappears after a while."""
    gun, sky = lone_shot
    if not sky:
        review("every missile met a rock before it could grow old")
    if not gun:
        blocked("no missile flies", at=sky.screen)
    expect(gun.lifespan < inf, "the missile expires", "it flew on and on", at=sky.screen)


@item(hint="Test every missile against every rock, in every frame.")
def test_missile_collides(practice):
    """The game notices when a missile touches a rock."""
    expect_noticed(hits_in(practice))


@item(hint="Remove the rock from its set, and the missile from its own.")
def test_both_removed(practice):
    """A hit removes both the missile and the rock."""
    for hit in noticed(hits_in(practice)):
        for thing, seen in ((hit.rock, "the rock stayed"), (hit.missile, "the missile flew on")):
            expect_of(hit, not hit.outlasted_by(thing), "the missile and the rock go", seen)


@item(hint="Add the number of hits to the score. Does the draw handler need a global statement?")
def test_score(hangar, practice):
    """The score rises with each hit."""
    hits, score = noticed(hits_in(practice)), practice.score
    expect(score, "the score is shown", "no such number", at=hits[0].before.screen)
    for hit in hits:
        seen = f"it went from {score.read(hit.earlier)} to {score.read(hit.after[-1])}"
        expect_of(hit, sum(hit.changes(score)) > 0, "a higher score", seen)
    miss = hangar.launch().fire(20).reel
    if not any(sky.rocks for sky in miss):
        is_level = score.read(miss[0]) == score.read(miss[-1])
        expect(is_level, "no points without a hit", "the score changed", at=miss[-1].screen)


# The game


@item(hint="When the lives reach 0, empty the set of rocks and show the splash screen again.")
def test_game_over(opening, ending, request):
    """At zero lives the splash screen returns and the rocks are cleared."""
    pilot, lives = ending.hunter.pilot, ending.hunter.lives
    if not ending.over:
        if ending.error:
            raise ending.error
        noticed(crashes_in(request.getfixturevalue("rammer")))
        if not pilot.sky.rocks and lives and (lives.read(pilot.sky) or 0) > 0:
            blocked("the rocks stop coming before the lives run out", at=pilot.sky.screen)
        left = lives.read(pilot.sky) if lives else None
        if left is not None and left > 0 and ending.hunter.noticed_crashes < 3:
            review("the grader could not lose all its lives", at=pilot.sky.screen)
        seen = "it did not come" + (f", with the lives at {left}" if left is not None else "")
        fail("the splash screen", seen, done=LOST_A_GAME, at=pilot.sky.screen)
    last, told = ending.in_play(), {"done": LOST_A_GAME, "at": ending.over.screen}
    if lives:
        before, left = lives.read(last), lives.read(ending.over)
        is_early = left in (1, 2) or ((before, left) == (2, 3) and ending.rocks_at_ship == 1)
        expect(not is_early, "play until no lives are left", "it ended sooner", **told)
        is_late = lives.read(ending.in_play(4)) == 0 and (ending.rocks_at_ship or (left or 0) < 0)
        expect(not is_late, "the end at zero lives", "it took one crash more", **told)
    # A rock that is always behind the splash screen is the fault of rocks_only_in_play.
    is_clear = ending.rocks_kept <= min(len(opening.first.rocks), 1)
    expect(is_clear, "no rocks", "the old rocks were still there", **told)
    if ending.again and not opening.has_hidden_rocks(opening.later, opening.begun):
        are_back = opening.has_hidden_rocks(ending.later, ending.again)
        expect(not are_back, "no rocks", "they were back in the next game", at=ending.again.screen)


@item(hint="In the click handler, set the lives and the score, and rewind and play the soundtrack.")
def test_new_game(opening, ending):
    """A click on the splash screen gives 3 lives, no score, and the music from its beginning."""
    if ending.later and not ending.again:
        raise ending.error
    expect(opening.first.has_splash, "a splash screen", "there was none", at=opening.first.screen)
    lives, score = lives_gauge(opening.begun), score_gauge(opening.begun)
    for reel in filter(None, [opening.start, ending.restart]):
        sky, done = reel[-1], "" if reel is opening.start else "lost a game, and "
        told = {"done": done + "clicked the splash screen", "at": sky.screen}
        expect(not sky.has_splash, "the game begins", "the splash screen stayed", **told)
        if lives and (left := lives.read(sky)) != 3:
            # A rock may be on the ship as the game begins.
            is_hit = any(each.has_rock_near_ship or each.all("explosion") for each in reel)
            was_full = any(lives.read(each) == 3 for each in reel)
            expect(left == 2 and (is_hit or was_full), "3 lives", f"lives: {left}", **told)
        if score:
            expect(score.read(sky) == 0, "a score of 0", f"score: {score.read(sky)}", **told)
    # Only the last game counts: music that began as the program opened need not start over.
    # It may be held at its beginning by a rewind in every frame of the splash screen.
    splash = ending.later if ending.restart else opening.later
    restarted = {sound for each in (splash, *reel) for sound in each.heard.restarted}
    music = of_kind(restarted & sky.heard.playing, "soundtrack")
    seen = "it went on from where it was" if of_kind(sky.heard.playing, "soundtrack") else "silence"
    expect(music, "the music starts from its beginning", seen, **told)


@item(hint="Let the timer's handler add a rock only while a game is on.")
def test_rocks_only_in_play(opening, ending):
    """Rocks appear during a game, and never while the splash screen shows."""
    pilot, later, begun = opening.pilot, opening.later, opening.begun
    expect(later.has_splash, "a splash screen that waits", "there was none", at=later.screen)
    expect(not later.rocks, "no rocks before the game", "there were some", at=later.screen)
    are_hidden = opening.has_hidden_rocks(later, begun)
    expect(not are_hidden, "no rocks before the game", "they were only undrawn", at=begun.screen)
    if ending.later:
        told = {"done": LOST_A_GAME + ", and waited", "at": ending.later.screen}
        expect(not ending.rocks_gained, "no new rocks after the game", "more came", **told)
    # A second game that does not begin is the fault of new_game.
    has_restarted = ending.again and not ending.again.is_between_games and not ending.error
    for each in (pilot, ending.hunter.pilot) if has_restarted else (pilot,):
        if each.sky.has_splash:
            each.start_game()
        has_rocks = each.sky.rocks or any(each.look(60).rocks for _ in range(10))
        expect(has_rocks, "rocks once a game is on", "none came", at=each.sky.screen)
