"""Score each real set with weights that were fitted without it, or with the shipped packs turned off.

python tools/fit_marks.py WORK --folds 3
python tools/fit_speakers.py WORK
python tools/held_out.py WORK [SET...] [--without-packs]
"""

import subprocess
import sys
from pathlib import Path

import click

from diaries_nb.corpus.pipeline.build import build


@click.command(help=__doc__)
@click.argument("work", type=Path)
@click.argument("sets", nargs=-1)
@click.option("--benchmark", type=Path, default=Path(__file__).resolve().parents[2] / "shared" / "benchmark")
@click.option("--without-packs", is_flag=True)
def main(work: Path, sets: tuple[str, ...], benchmark: Path, without_packs: bool) -> None:
    for name in sets or sorted(keys.parent.name for keys in benchmark.glob("*/keys")):
        folder, out = benchmark / name, work / name
        if not (out / "weights" / "marks.yaml").is_file():
            raise click.ClickException(f"{out} has no weights of its own; run tools/fit_marks.py with --folds first")
        (out / "settings.ini").write_text(f"[language]\nshipped_packs = {not without_packs}\n", encoding="utf-8")
        build(out, [folder / "records"], country=name[:2], roster=next(folder.glob("roster.csv"), None))
        (out / "settings.ini").unlink()
        subprocess.run([sys.executable, "-B", str(benchmark / "score.py"), str(folder), str(out)], check=False)


if __name__ == "__main__":
    main()
