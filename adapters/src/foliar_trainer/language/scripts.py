"""Conversations for the server to rehearse: what a user sends, and what the encoder would have made of the photo."""

from dataclasses import dataclass
from random import Random

from foliar_trainer import answers, knowledge, wordings
from foliar_trainer.answers import Pair
from foliar_trainer.knowledge import ANY_CROP, Label
from foliar_trainer.wordings import ASKED_CROP, CROP, DISORDER, PRODUCT

ABOUT_PHOTO = {"crop": 2, "diagnose": 5, "describe": 1, "is_crop": 2, "is_disorder": 6, "is_healthy": 1, "is_sick": 1}
ABOUT_PHOTO |= {"insist": 1, "confidence": 1}
TOPICS = ["symptoms", "pathogen", "transmission", "conditions", "control"]
SHORT_WORDING = 8
"""A topic's wording of at most this many words is taken to ask for the whole topic."""


@dataclass(frozen=True)
class Step:
    text: str
    odds: dict[str, float] | None = None
    """Stands for a photo. An empty one shows no plant."""


@dataclass(frozen=True)
class Script:
    turns: list[Step]
    shown: Label | None
    """The label of the photo whose features the sample gets."""
    asked: tuple[Pair, ...] = ()

    @property
    def answer(self) -> str | None:
        return " ".join(pair.answer for pair in self.asked) or None


class Scripts:
    def __init__(self, labels: list[Label], random: Random) -> None:
        self.labels, self.random = labels, random

    def about_photo(self) -> Script:
        label = self.random.choice(self.labels)
        texts = [self._photo_question(label) for _ in range(self.random.choice([1, 1, 1, 2]))]
        odds = self._odds(label, doubt=self.random.random() < 0.2)
        return Script([Step(texts[0], odds), *map(Step, texts[1:])], label)

    def about_passage(self, pair: Pair) -> Script:
        random, label, asked = self.random, pair.label, [pair]
        if label is None:
            return Script([Step(self._typed(pair.question, {}))], None, (pair,))
        template = pair.question
        if pair.kind == "broad" and pair.topic in TOPICS and random.random() < 0.5:
            short = [line for line in wordings.templates(pair.topic) if len(line.split()) <= SHORT_WORDING]
            template = random.choice([line for line in short if line.count(DISORDER) < 2 and PRODUCT not in line])
        if pair.kind == "broad" and random.random() < 0.15:
            others = [each for each in answers.pairs() if each.about == pair.about and each.kind == "broad"]
            asked.append(random.choice([each for each in others if each.topic != pair.topic]))
            template += " " + asked[1].question.replace(DISORDER, "it")
        crop = [] if label.crop == ANY_CROP else [label.crop] * 3
        names = {CROP: crop, DISORDER: [label.condition] * 3}
        if label in self.labels and random.random() < (0.3 if DISORDER in template else 0.75):
            opening, photo = self._typed(self._template("diagnose"), names), self._odds(label, doubt=False)
            question, roll = self._typed(template, names), random.random()
            turns = [Step(opening, photo), Step(question)]
            return Script(
                turns if roll < 0.45 else [Step(f"{opening} {question}" if roll < 0.7 else question, photo)],
                label,
                tuple(asked),
            )
        whole = {CROP: crop, DISORDER: [label.condition if CROP in template else label.spoken] * 3}
        turns = [Step(self._typed(template, whole))]
        if DISORDER not in template:
            before = [line for line in wordings.templates(random.choice(TOPICS)) if line.count(DISORDER) == 1]
            turns.insert(0, Step(self._typed(random.choice(before), {CROP: crop, DISORDER: [label.spoken]})))
        elif random.random() < 0.05:
            turns.insert(0, Step(self._typed(self._template("diagnose"), names), {}))
        return Script(turns, None, tuple(asked))

    def _odds(self, label: Label, doubt: bool) -> dict[str, float]:
        pool = [other for other in self.labels if other.crop == label.crop or self.random.random() < 0.03]
        rivals = self.random.sample(pool, min(len(pool), self.random.randint(1, 2))) if doubt else []
        return {str(rival): self.random.uniform(0.35, 0.9) for rival in rivals} | {str(label): 1.0}

    def _template(self, intent: str) -> str:
        return self.random.choice(wordings.templates(intent))

    def _typed(self, template: str, names: dict[str, list[str]]) -> str:
        if self.random.random() < 0.12:
            template = f"{self.random.choice(wordings.filler('context'))} {template}"
        return wordings.join(wordings.roughen(wordings.fill(template, self.random, names), self.random))

    def _photo_question(self, label: Label) -> str:
        random = self.random
        intent = random.choices(list(ABOUT_PHOTO), list(ABOUT_PHOTO.values()))[0]
        template = self._template(intent)
        slot, truth = (ASKED_CROP, label.crop) if intent == "is_crop" else (DISORDER, label.condition)
        guesses = self._wrong_names(slot, label, max(1, template.count(slot)))
        # More than half of the guesses are right, since no guess at a healthy plant can be.
        if random.random() < 0.58 and not (slot == DISORDER and label.healthy):
            guesses[random.randrange(len(guesses))] = truth
        return self._typed(template, {CROP: [label.crop] * 3, slot: guesses})

    def _wrong_names(self, slot: str, label: Label, count: int) -> list[str]:
        if slot == ASKED_CROP:
            return self.random.sample(
                sorted({other.crop for other in self.labels} - {label.crop}) * 2 or ["Oat"] * count, count
            )
        sick = [entity for entity in knowledge.entities().values() if not entity.label.healthy]
        others = [e.label for e in sick if label.condition not in (e.label.condition, e.same_as)]
        near = [other.condition for other in others if other.crop == label.crop]
        far = [
            other.spoken if self.random.random() < 0.3 else other.condition
            for other in self.random.sample(others, count + 1)
        ]
        return self.random.sample([*near, *far], count)
