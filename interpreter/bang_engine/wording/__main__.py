"""`python -m bang_engine.wording [LANGUAGE]` checks the files of wording, and lists what is still to be translated."""

from __future__ import annotations

import argparse
import io
import sys

from .languages import ENGLISH, FOLDER, language_among, languages, misnamed_files
from .notation import SINGULAR
from .sections import entries_of, faults_of, section_names


def untranslated(language: str) -> list[str]:
    """Gives the keys that the language lacks. It need not have a singular where English has one."""
    keys = []
    for section in section_names():
        translated = entries_of(language, section)
        for key in entries_of(ENGLISH, section):
            if key not in translated and not key.endswith(SINGULAR):
                keys.append(f"{section}.{key}")
    return keys


def _count_as_in_english(language: str) -> int:
    count = 0
    for section in section_names():
        same = entries_of(language, section).items() & entries_of(ENGLISH, section).items()
        count += len(same)
    return count


def report_on(language: str) -> bool:
    """Prints the faults of its file, or else what it lacks. Says whether it is free of faults."""
    if faults := faults_of(language):
        print("\n".join(map(str, faults)))
        return False
    lacking = untranslated(language)
    for key in lacking:
        print(f"  {key}")
    if lacking:
        print(f"{language} has no faults. What is listed above is still shown in English ({len(lacking)} in all).")
    else:
        print(f"{language} has no faults, and has every entry.")
    if language != ENGLISH:
        print(f"  {_count_as_in_english(language)} of its texts are the same as the English ones.")
    return True


def main() -> None:
    parser = argparse.ArgumentParser("python -m bang_engine.wording", description="Checks the files of wording.")
    parser.add_argument("language", nargs="?", help="the name of one file, such as pt-BR; by default, all of them")
    wanted = parser.parse_args().language
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a fault quotes its line, in a script that the console may lack
    misnamed = misnamed_files()
    for file in misnamed:
        print(f"{file} is not used. Name it by its language's tag, as in it.yaml or pt-BR.yaml.")
    checked = list(languages())
    if wanted is not None:
        language = language_among(languages(), wanted)
        if language is None:
            parser.error(f"There is no file for `{wanted}`. Copy {ENGLISH}.yaml to {wanted}.yaml in {FOLDER}.")
        checked = [language]
    verdicts = [report_on(each) for each in checked]
    sys.exit(0 if all(verdicts) and not misnamed else 1)


if __name__ == "__main__":
    main()
