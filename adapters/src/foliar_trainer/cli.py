"""The `foliar-train` command. Each step writes one part of the adapter folder, and resumes if it is run again."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from foliar_trainer import InputError, answers, bases, loop, photos, reference
from foliar_trainer.language import train as language_training
from foliar_trainer.language.train import Recipe as Lessons
from foliar_trainer.marks import train as marks_training
from foliar_trainer.paper import cddm, joint, stock
from foliar_trainer.paper.recipe import Part
from foliar_trainer.paper.recipe import Recipe as Joint
from foliar_trainer.reader import train as reader_training
from foliar_trainer.vision import calibration, compare, grounding, served
from foliar_trainer.vision import edge as edge_training
from foliar_trainer.vision import train as encoder_training
from foliar_trainer.vision.train import Recipe, Student

app = typer.Typer(help=__doc__, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

Photos = Annotated[Path, typer.Argument(help="A folder of <Crop>,<Condition>/ folders.")]
Adapter = Annotated[Path, typer.Option(help="The adapter folder.")]
Work = Annotated[Path, typer.Option(help="Where checkpoints and cached features are kept.")]
Start = Annotated[Path | None, typer.Option(help="An earlier run's checkpoint, to train further.")]
Trained = Annotated[Path | None, typer.Option(help="An adapter folder, to train its weights further.")]
Boxes = Annotated[Path | None, typer.Option(help="Leaf and lesion boxes, as JSON lines.")]
Favour = Annotated[Path | None, typer.Option(help="A list of photos, one a line, to draw more often.")]
Features = Annotated[int, typer.Option(min=1, help="Photos a label for centroids and the connector.")]
Drop = Annotated[float, typer.Option(min=0, max=0.9, help="Share of patches left out, for speed.")]
Skip = Annotated[float, typer.Option(min=0, max=0.9, help="How often a photo skips a layer; for long runs.")]
WORK = Path.home() / ".cache/foliar/training"


@app.callback()
def one_process(context: typer.Context) -> None:
    if context.invoked_subcommand != "paper" and loop.accelerator().num_processes > 1:
        raise InputError("Only `paper` runs in several processes.")


@app.command()
def encoder(
    folder: Photos,
    adapter: Adapter,
    work: Work = WORK,
    boxes: Boxes = None,
    base: str = Recipe.base,
    size: Annotated[int, typer.Option(min=56, help="The photo's side in pixels, a multiple of 14.")] = Recipe.size,
    epochs: float = Recipe.epochs,
    batch: int = Recipe.batch,
    drop: Drop = Recipe.drop,
    skip: Skip = Recipe.skip,
    rate: Annotated[float, typer.Option(help="LoRA's peak learning rate.")] = Recipe.rate,
    start: Start = None,
    favour: Favour = None,
    features: Features = 300,
) -> None:
    """Train LoRA on the encoder, and its grounding in kg/."""
    if size % 14:
        raise InputError("--size must be a multiple of 14.")
    found = photos.read_folders(folder)
    favoured = photos.read_list(favour, found) if favour else ()
    recipe = Recipe(base, size, epochs, batch, rate=rate, favour=favoured, drop=drop, skip=skip)
    student = encoder_training.train(found, boxes, recipe, work, start)
    loop.save_whole(_write_encoder(student, found, features, adapter / "encoder").state(), work / "features.pt")


def _write_encoder(student: Student, found: list[photos.Photo], most: int, folder: Path) -> grounding.Features:
    served.write(student.encoder, student.recipe.size, sorted({photo.label for photo in found}), folder)
    seen = grounding.features(found, folder, most)
    grounding.write(student.head, seen, folder)
    return seen


def _cached_features(work: Path) -> grounding.Features:
    if not (work / "features.pt").exists():
        raise InputError(f"{work} holds no features. Run `encoder` with the same --work first.")
    return grounding.Features.load(work / "features.pt")


@app.command()
def edge(
    folder: Photos,
    adapter: Adapter,
    work: Work = WORK,
    boxes: Boxes = None,
    epochs: float = edge_training.RECIPE.epochs,
    batch: int = edge_training.RECIPE.batch,
    drop: Drop = edge_training.RECIPE.drop,
    skip: Skip = edge_training.RECIPE.skip,
    start: Start = None,
    favour: Favour = None,
    features: Features = 300,
) -> None:
    """Distil the encoder into DINOv2-small for the edge profile, from the features that `encoder` cached."""
    found = photos.read_folders(folder)
    taught = edge_training.targets(found, _cached_features(work), features)
    favoured = photos.read_list(favour, found) if favour else ()
    recipe = replace(edge_training.RECIPE, epochs=epochs, batch=batch, favour=favoured, drop=drop, skip=skip)
    student = edge_training.train(found, boxes, taught, recipe, work, start)
    _write_encoder(student, found, features, adapter / "edge")


@app.command("compare")
def compare_recipes(
    folder: Photos,
    test: Annotated[list[Path], typer.Option(help="Labelled folders to measure on; may be repeated.")],
    work: Work = WORK,
    boxes: Boxes = None,
    base: str = bases.SMALL_ENCODER,
    size: int = Recipe.size,
    epochs: float = 1,
    arms: Annotated[int, typer.Option(min=1, help="1 measures the whole recipe alone.")] = len(compare.ARMS),
) -> None:
    """Measure what each part of the encoder's recipe adds, with heads on a frozen base."""
    tests = {each.name: photos.read_folders(each) for each in test}
    for row in compare.run(photos.read_folders(folder), tests, boxes, Recipe(base, size, epochs), work, arms):
        typer.echo(row)


@app.command()
def calibrate(
    folder: Photos,
    adapter: Adapter,
    unknown: Annotated[Path, typer.Option(help="Folders of what was not taught; the crop None means no plant.")],
    foreign: Annotated[Path | None, typer.Option(help="Folders of trained labels from another source.")] = None,
    edge: Annotated[bool, typer.Option("--edge", help="Calibrate the edge profile's encoder.")] = False,
) -> None:
    """Fit probabilities and status limits on validation photos, through the int8 encoder that is served."""
    part = adapter / ("edge" if edge else "encoder")
    others = photos.read_folders(foreign) if foreign else []
    limits = calibration.calibrate(photos.read_folders(folder), photos.read_folders(unknown), others, part)
    typer.echo(json.dumps(limits, indent=2))


@app.command()
def marks(
    folder: Photos,
    adapter: Adapter,
    boxes: Annotated[Path, typer.Option(exists=True, dir_okay=False, help="Leaf and lesion boxes, as JSON lines.")],
    work: Work = WORK,
    steps: Annotated[int, typer.Option(min=1)] = marks_training.Recipe.steps,
    staged: Annotated[int, typer.Option(min=1, help="Pictures with known masks.")] = marks_training.Recipe.staged,
) -> None:
    """Train the head that finds leaves, lesions and damaged area, on the adapter's frozen encoder."""
    marks_training.train(photos.read_folders(folder), boxes, marks_training.Recipe(steps, staged), work, adapter)


@app.command()
def language(
    adapter: Adapter,
    work: Work = WORK,
    photos: Annotated[int, typer.Option(min=1, help="Conversations about a photo.")] = Lessons.photos,
    rounds: Annotated[int, typer.Option(min=0, help="Wordings of each question about a passage.")] = Lessons.rounds,
    epochs: Annotated[float, typer.Option(min=0, help="0 trains the connector alone.")] = Lessons.epochs,
    batch: Annotated[int, typer.Option(min=1, help="Tokens a step.")] = Lessons.batch,
    seed: Annotated[int, typer.Option(help="Another seed words the lessons anew.")] = Lessons.seed,
    start: Trained = None,
) -> None:
    """Train the connector and LoRA on the language model, from the features that `encoder` cached."""
    language_training.train(_cached_features(work), Lessons(photos, rounds, epochs, batch, seed), work, adapter, start)


@app.command()
def paper(
    conversations: Annotated[Path, typer.Argument(help="CDDM's training file, in LLaVA's or Qwen-VL's format.")],
    images: Annotated[Path, typer.Option(help="The folder of <Crop>,<Condition>/ folders that it names.")],
    adapter: Adapter,
    work: Work = WORK,
    model: Annotated[str | None, typer.Option(help="A hub model to adapt in place of Foliar's own.")] = None,
    freeze: Annotated[list[Part] | None, typer.Option(help="A part to leave as it is; may be repeated.")] = None,
    steps: Annotated[int, typer.Option(min=1)] = Joint.steps,
    batch: Annotated[int, typer.Option(min=1)] = Joint.batch,
    rate: float = Joint.rate,
    features: Features = 300,
) -> None:
    """Train encoder, connector and language model at once, as the CDDM paper does."""
    recipe, dialogues = Joint(steps, batch, rate, tuple(freeze or ())), cddm.read(conversations, images)
    if model:
        losses = stock.train(model, dialogues, recipe, work, adapter)
    else:
        whole, losses = joint.train(dialogues, recipe, Recipe(), work)
        if loop.accelerator().is_main_process:
            whole.speaker.save(adapter / "language")
            found = list(dict.fromkeys(each.photo for each in dialogues))
            seen = _write_encoder(whole.student, found, features, adapter / "encoder")
            loop.save_whole(seen.state(), work / "features.pt")
    if losses and loop.accelerator().is_main_process:
        few = max(1, len(losses) // 5)
        typer.echo(f"Loss over the first and last fifth: {fmean(losses[:few]):.3f}, {fmean(losses[-few:]):.3f}")


@app.command()
def reader(
    adapter: Adapter,
    work: Work = WORK,
    steps: Annotated[int, typer.Option(min=1)] = reader_training.Recipe.steps,
    batch: Annotated[int, typer.Option(min=2)] = reader_training.Recipe.batch,
    rate: Annotated[float, typer.Option(help="LoRA's peak learning rate.")] = reader_training.Recipe.rate,
    teacher_steps: Annotated[int, typer.Option(min=0, help="First train a larger reader to learn from.")] = 0,
    start: Trained = None,
    keep: Annotated[float, typer.Option(min=0, max=1, help="Share of --start's weights to blend back in.")] = 0,
    only_new: Annotated[bool, typer.Option("--only-new", help="Learn only the intents that --start lacks.")] = False,
) -> None:
    """Train the question reader on adapters/wordings, and measure it on the wordings held out."""
    if only_new and (teacher_steps or not start):
        raise InputError("--only-new needs --start, and takes no teacher.")
    if keep and not start:
        raise InputError("--keep needs --start.")
    recipe = reader_training.Recipe(steps, batch, rate, teacher_steps, only_new)
    measured = reader_training.train(recipe, work, adapter / "reader", start and start / "reader", keep)
    typer.echo(json.dumps(measured))


@app.command()
def checks() -> None:
    """Print advice checks on the disorders that the language model's lessons leave out."""
    typer.echo(json.dumps(answers.checks(), indent=1))


@app.command("reference")
def write_reference(adapter: Adapter) -> None:
    """Record what PyTorch computes from a drawn picture, for the server's parity tests."""
    reference.write(adapter)


def main() -> None:
    try:
        app()
    except InputError as error:
        sys.exit(f"foliar-train: {error}")
