"""People at a real table, who tell the host what they can see of a game that the engine is playing."""

from collections import Counter

from tutor.engine.advancing import advance
from tutor.engine.chance import Chance
from tutor.engine.match import Match
from tutor.engine.moves import PASS, SEATS, Move
from tutor.engine.position import Position
from tutor.engine.records import seen_by
from tutor.engine.steps import Interval
from tutor.engine.viewers import PUBLIC
from tutor.games.animals_night.rules.animals import REQUIRED
from tutor.games.zombie_town.rules.cards import ZOMBIES
from tutor.learning.play.bots import BOTS
from tutor.learning.play.hosted_game import HostedGame
from tutor.wording.cast import CAST


class Onlooker:
    """Plays a turn or a round at a time, and then answers the host's questions about it."""

    def __init__(self, game, players, seed, rulings):
        position = Position.new_game(list(CAST)[:players], seed, rulings)
        self.game, self.chance, self.match = game, Chance(seed), Match(game, game.start(position))
        self.hosted, self.prompts = HostedGame.begin(game, position), []

    def play_until(self, is_far_enough):
        """Returns what everyone saw happen, and keeps the moves."""
        match, records, moves = self.match, len(self.match.log), len(self.match.moves)
        while not match.over:
            if match.decision:
                self.before_a_move()
                assert match.make(BOTS["random"](match, match.waiting()[0], self.chance)) is None
            elif is_far_enough(match.step()):
                break
        self.moves = match.moves[moves:]
        return seen_by(match.log[records:], PUBLIC)

    def before_a_move(self):
        pass

    def say(self, value):
        prompt = self.hosted.prompt
        assert any(each.value == str(value) and not each.refusal for each in prompt.choices), (prompt, value)
        self.prompts.append(prompt)
        self.hosted.answer(str(value))

    def asked(self):
        return [part for part in self.hosted.prompt.key.split("/") if not part.isdecimal()]

    def go_on_to(self, name):
        while self.asked()[-1] != name:
            assert not self.hosted.prompt.is_entry, self.hosted.prompt
            self.say(self.hosted.prompt.choices[0].value)

    def check_totals(self, figures):
        standings = self.hosted.prompt.standings
        assert [each.figure for each in standings] == figures, (self.hosted.prompt, figures)
        assert {each.seat for each in standings if each.is_winner} == set(self.match.state.winners)
        assert self.hosted.is_over == self.match.over


def of_kind(log, *keys):
    return [entry.facts for entry in log if entry.key in keys]


class NightOnlooker(Onlooker):
    def host_game(self):
        self.play_until(lambda step: self.match.state.roster)
        roster = list(self.match.state.roster)
        self.say("own")
        for required in REQUIRED:
            roster.remove(required)
        for animal in roster:
            self.say(animal)
        while not self.match.over:
            self.host_round()

    def before_a_move(self):
        if self.match.decision.verbs == ("vote",) and not self.match.state.ballots:
            self.votes.append(dict(self.match.state.places))

    def host_round(self):
        self.votes = []
        log = self.play_until(lambda step: isinstance(step, Interval) and self.game.round_is_over(self.match.state))
        night = self.match.state
        rooster = night.seat_of("rooster")
        self.go_on_to("rooster")
        self.say(rooster)
        self.go_on_to("counts")
        self.say(list(self.votes[0].values()).count("farm"))
        if self.asked() == ["tie"]:
            self.say(self.votes[0][rooster])
        assert self.hosted.prompt.points[0].said.facts["place"] == of_kind(log, "votes-here")[0]["place"]
        starts = [at for at, entry in enumerate(log) if entry.key == "discussion"]
        for places, start, end in zip(self.votes, starts, [*starts[1:], None], strict=True):
            self.settle(places, log[start:end])
            self.say("revote" if end else "dawn")
        self.say("next")
        self.enter_dawn(night, log)
        told = [point.said for point in self.hosted.prompt.points]
        if gains := of_kind(log, "scores"):
            assert [each.facts for each in told.pop(0).facts.values()][1:] == gains
        assert told == [entry for entry in log if entry.key in ("scores", "scores-nothing")]
        self.check_totals(list(night.scores))
        if not self.match.over:
            self.say("next")

    def settle(self, places, log):
        self.go_on_to("after")
        self.say("dispute")
        here = [card for card, place in places.items() if place == log[0].facts["place"]]
        ballots = {each["who"]: each["other"] for each in of_kind(log, "points", "abstains", "points-at-self")}
        while (asked := self.asked()[-1]) != "settled":
            if asked == "here":
                self.say(here.pop(0) if here else "no-more")
            elif asked == "ballot":
                self.say(ballots[self.hosted.prompt.title.facts["who"]])
            else:
                used = of_kind(log, "doubles" if asked == "cow" else "swaps")
                self.say(used[0]["other" if asked == "stand-in" else "who"] if used else "nobody")
        told = [point.said for point in self.hosted.prompt.points]
        assert of_kind(told, "sent-away", "nobody-moves") == of_kind(log, "sent-away", "nobody-moves")

    def enter_dawn(self, night, log):
        assert night.revealed == set(night.cards)
        named = [each["other"] for each in of_kind(log, "guesses-right")]
        center = [(night.animals[card], night.places[card]) for card in night.cards if card not in SEATS]
        while (asked := self.asked()[0]) not in ("scores", "won"):
            facts = self.hosted.prompt.title.facts
            if asked == "center-place":
                center.remove(card := next(each for each in center if each[0] == facts["role"]))
                self.say(card[1])
            elif asked == "named":
                self.say(named.pop(0) if named else "no-more")
            else:
                self.say((night.animals if asked == "animal" else night.places)[facts["who"]])


class TownOnlooker(Onlooker):
    def host_game(self):
        self.phases = []
        self.play_until(lambda step: type(step).__name__ == "Turn")
        town = self.match.state
        self.go_on_to("character")
        for player in town.players:
            self.say(player.character)
        self.go_on_to("first")
        self.say(town.turn)
        while not self.match.over:
            self.host_turn(who := town.turn, list(town.active.zombies))
            # The host has gone on to the next player's draw, if they are alive, in which a Nurse heals.
            ahead = self.match.fork()
            if town.active.life:
                advance(ahead, waits=lambda match: match.state.phase != "draw")
            self.check_totals([player.life for player in ahead.state.players])
            self.check_zombies(who)

    def check_zombies(self, who):
        """The host knows all that the last player was left with, and of the others nothing that is not there."""
        for standing, player in zip(self.hosted.prompt.standings, self.match.state.players, strict=True):
            assert Counter(standing.cards) <= Counter(player.zombies)
            if standing.seat == who and player.life:
                assert Counter(standing.cards) == Counter(player.zombies)

    def before_a_move(self):
        self.phases.append(self.match.state.phase)

    def host_turn(self, who, zombies):
        self.phases, turn = [], self.hosted.prompt.key.split("/")[:2]
        log = self.play_until(lambda step: isinstance(step, Interval))
        used = [
            (phase, move)
            for phase, move in zip(self.phases, self.moves, strict=True)
            if move.seat == who and move.verb in ("play", "use", "skill", "place")
        ]
        fight = [move for phase, move in used if phase == "survival"]
        later = [move for phase, move in used if phase == "move" and move != Move(who, "use", ("warehouse",))]
        flips = [entry.facts["flip"] for entry in log if "flip" in entry.facts]
        lives = [entry for entry in log if entry.key in ("kit-fires", "dies")]
        passed = [entry.facts for entry in log if entry.key == "sends" and entry.rule == "town-speaker"]
        must_fight, aims = bool(zombies or fight), []
        while self.hosted.prompt.key.split("/")[:2] == turn and not self.hosted.is_over:
            asked, facts = self.asked(), self.hosted.prompt.title.facts
            if asked[0] == "flip":
                self.say("normal" if set(flips.pop(0)) & set(ZOMBIES) else "keyboard")
            elif asked == ["turn"] and must_fight:
                must_fight = self.say("fight")
            elif any(choice.value == "no-fight" for choice in self.hosted.prompt.choices):
                self.say("no-fight")
            elif asked == ["turn"]:
                if later and later[0].verb == "use":
                    card, *aims = later.pop(0).pieces
                    self.say(card)
                else:
                    self.say("place" if later else "end")
            elif asked[-1] == "zombie":
                new = Counter(zombies) - Counter(self.hosted.prompt.pictures)
                self.say(next(iter(new), self.hosted.prompt.choices[-3].value))
            elif asked[-1] == "use":
                move = fight.pop(0) if fight else None
                aims = list(move.pieces[1:]) if move else []
                role = self.match.state.players[who].character
                self.say(PASS if move is None else role if move.verb == "skill" else move.pieces[0])
            elif asked[-1] == "aim":
                self.say(aims.pop(0) if aims else "no-more")
            elif asked[-1] in ("passed", "got", "moved"):
                sent = next((each for each in passed if each["who"] == facts["who"]), None)
                self.say(sent["cards"][0] if sent else "none")
                passed = [each for each in passed if each is not sent]
            elif asked == ["kit"]:
                self.say("kit" if lives.pop(0).key == "kit-fires" else "none")
            elif asked == ["dealt"]:
                dealt = [each for each in of_kind(log, "deals") if (each["who"], each["other"]) == (facts["who"], who)]
                self.say(dealt[0]["cards"][0] if dealt else "none")
            elif asked == ["location"]:
                self.say(later.pop(0).pieces[0])
            else:
                self.say(self.hosted.prompt.choices[0].value)
        assert [*fight, *flips, *lives, *later] == []


ONLOOKERS = {"animals-night": NightOnlooker, "zombie-town": TownOnlooker}
