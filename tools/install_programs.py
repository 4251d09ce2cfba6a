"""Install LibreOffice and Tesseract for the tests, if they are missing and the system's package manager is known."""

import os
import shutil
import subprocess
import sys

from diaries_nb.cli.course import missing_programs
from diaries_nb.language.pack import languages
from diaries_nb.readers.tesseract import model_of

MODELS = ["osd", *map(model_of, languages())]
DEBIAN = [
    "libreoffice-writer",
    "libreoffice-draw",
    "fonts-liberation",
    "tesseract-ocr",
    *(f"tesseract-ocr-{model}" for model in MODELS),
]


def debian_commands() -> list[list[str]]:
    """What installs the packages that this Debian or Ubuntu system lacks."""
    listing = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n", *DEBIAN]
    status = subprocess.run(listing, capture_output=True, text=True).stdout.splitlines()
    missing = [package for package in DEBIAN if f"{package} installed" not in status]
    apt = [*["sudo"] * (os.geteuid() != 0), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    return [[*apt, "update"], [*apt, "install", "--yes", "--no-install-recommends", *missing]] if missing else []


def main() -> None:
    advice = [line for line in missing_programs().values() if line]
    if shutil.which("apt-get"):
        commands = debian_commands()
    elif advice and shutil.which("brew"):
        commands = [["brew", "install", "tesseract", "tesseract-lang"], ["brew", "install", "--cask", "libreoffice"]]
    else:
        sys.exit("\n".join(["The tests need programs that are missing.", *advice]) if advice else 0)
    for command in commands:
        print("The tests need LibreOffice and Tesseract. Running:", *command, flush=True)
        subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
