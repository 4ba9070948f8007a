"""Every released command line is still accepted, as far as each command's own usage line tells."""

import re
from importlib import import_module
from typing import NamedTuple

from tests.shared import ROOT
from tests.surface.support import RELEASED, SurfaceTest, printed_by, python_m

SCRIPTS = {"whittle": "starter", "whittle-eval": "evaluator", "whittle-lab": "ablations"}  # and their `python3 -m`
# Each paragraph of the file is a command, and then the arguments that its `--help` gave.
USAGES = dict(paragraph.split("\n", 1) for paragraph in (RELEASED / "usage.txt").read_text("utf-8").split("\n\n"))


class Argument(NamedTuple):
    name: str  # of the flag or the positional argument; blank for a positional argument that shows only its choices
    required: bool
    counts: set  # how many values it takes; 2 stands for any more than one
    choices: set  # empty if it takes any value


def arguments_in(usage):
    """The flags by name, and the positional arguments in order."""
    usage = re.sub(r"(\S+) \[\1 \.\.\.\]", r"\1...", " ".join(usage.split()))  # "N [N ...]" becomes "N..."
    flags, positionals = {}, []
    for group in re.findall(r"\[(?:[^\[\]]|\[[^\]]*\])*\]|\([^)]*\)|-\S+ [^-\[]\S*|\S+", usage):
        is_optional = group.startswith("[")
        for part in (group[1:-1] if group[0] in "[(" else group).split(" | "):
            flag, _, value = part.partition(" ") if part.startswith("-") else ("", "", part)
            counts = {1, 2} if "..." in value else {1} if value else {0}
            counts |= {0} if value.startswith("[") else set()
            choices = set(re.findall(r"[^{},]+", value.strip("[]. "))) if "{" in value else set()
            if flag:
                flags[flag] = Argument(flag, not is_optional, counts, choices)
            else:
                positionals.append(
                    Argument("" if choices else value.strip(". ").lower(), not is_optional, counts, choices)
                )
    return flags, positionals


def broken_lines(released, current):
    """A line for each way in which a command line that suited one usage could fail under the other."""
    (old_flags, old_positionals), (flags, positionals) = arguments_in(released), arguments_in(current)
    pairs = [(old, flags.pop(name, None)) for name, old in old_flags.items()]
    pairs += [(old, positionals.pop(0) if positionals else None) for old in old_positionals]
    for old, new in pairs:
        name = old.name or "the choice of " + ", ".join(sorted(old.choices))
        if new is None or new.name != old.name:
            yield f"{name} is gone, or has moved"
        elif new.required and not old.required:
            yield f"{name} is newly required"
        elif not old.counts <= new.counts:
            yield f"{name} takes another number of values"
        elif new.choices and not (old.choices and old.choices <= new.choices):
            yield f"{name} now takes only {sorted(new.choices)}"
    yield from (f"{new.name} is new, and required" for new in [*flags.values(), *positionals] if new.required)


def arguments_from(help_text):
    return help_text.partition("\n\n")[0].partition("[-h]")[2]


class CommandsTest(SurfaceTest):
    def test_every_action_takes_its_released_arguments(self):
        for command, released in USAGES.items():
            with self.subTest(command):
                program, *action = command.removeprefix("python3 -m ").split()
                current = arguments_from(python_m(SCRIPTS.get(program, program), *action, "--help"))
                self.assertEqual(list(broken_lines(released, current)), [], current)

    def test_every_console_script_is_its_packages_program(self):
        project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
        section = project.partition("[project.scripts]")[2].partition("\n[")[0]
        targets = dict(re.findall(r'^([\w-]+) *= *"(.+)"', section, re.MULTILINE))
        self.assert_includes(targets, SCRIPTS)
        for script, package in SCRIPTS.items():
            with self.subTest(script):
                module, _, function = targets[script].partition(":")
                main = getattr(import_module(module), function)
                self.assertEqual(printed_by(main, [script, "--help"]), python_m(package, "--help"))
