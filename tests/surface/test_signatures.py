"""Every released name can be imported, and called as it could be."""

import ast
import inspect
import unittest
from importlib import import_module
from inspect import Parameter

# By module. A default of `...` must exist, and may have any value. A name alone has no parameters that users give.
RELEASED = {
    "starter": [
        "Agent(catalog_path='data/catalog.jsonl', *, settings=..., weights=None)",
        "Agent.reset(self, session_id, user_profile=None)",
        "Agent.respond(self, session_id, user_message, turn, top_k=10)",
        "Agent.explain(self, session_id)",
        "Finder(catalog, *, config=None, memory=None, today=..., settings=...)",
        "Finder.__len__(self)",
        "Finder.start(self, history=None, shopper=None)",
        "Finder.product(self, product_id)",
        "Finder.facts(self, shopper)",
        "Finder.forget(self, shopper, fact_id=None)",
        "Conversation",
        "Conversation.say(self, message, top_k=10)",
        "Conversation.reject(self, product_id, top_k=10)",
        "Conversation.drop(self, wish, top_k=10)",
        "Conversation.undo(self, top_k=10)",
        "Conversation.why(self, product_id)",
        "Product(id, title='', description='', brand='', categories=(), tags=(), attributes=(), variants=...,"
        " image='', link='', currency='', popularity=None)",
        "Variant(options=(), price=None, available=True, sale=None, id='', image='', link='')",
        "Variant.price_on(self, today)",
        "Sale(price, starts=None, ends=None)",
        "Settings",
        "InputError(cause, path=None, line=None)",
    ],
    "starter.agent": ["Agent(catalog_path='data/catalog.jsonl', *, settings=..., weights=None)"],
    "starter.apps.web": [
        "Application(finder, *, allow_origins=(), remembers=False)",
        "Application.__call__(self, environ, start_response)",
    ],
    "evaluator": [
        "Customer(name='scripted', wordings='dev', seed=0)",
        "HarnessError(place, cause, line=None)",
        "default_files(folder=...)",
        "load_agent(source=None)",
        "load_catalog(path, keep=None)",
        "load_dataset(catalog_path, sessions_path)",
        "load_sessions(path)",
        "play_session(agent, session, catalog, customer=..., on_turn=None)",
        "session_score(record)",
        "summarise(records)",
    ],
    "evaluator.synthetic": [
        "TRADES",
        "draw_sessions(weights, count, *, repeats=True, seed=0)",
        "generate_products(size, trade='clothing', *, categories=None, seed=0)",
        "target_weights(catalog, *, uniform=False)",
    ],
    "ablations.comparison": [
        "compare(agents, suite, *, customer=..., limit=None, executor=None, batch_size=1000, snapshots=...)",
        "Standing",
        "Standing.in_scenario(self, scenario)",
    ],
    "ablations.matches": ["Suite", "load_suite(catalog, sessions)"],
}
STAR_IMPORTS = ("starter", "starter.apps.web", "evaluator", "evaluator.synthetic")  # these released an `__all__`
GATHERING = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def parameters_in(declaration):
    """The parameters that a line of the table declares, in order."""
    arguments = ast.parse(f"def f({declaration.partition('(')[2]}: pass").body[0].args
    defaults = [None] * (len(arguments.args) - len(arguments.defaults)) + arguments.defaults + arguments.kw_defaults
    kinds = [Parameter.POSITIONAL_OR_KEYWORD] * len(arguments.args) + [Parameter.KEYWORD_ONLY] * len(
        arguments.kwonlyargs
    )
    return [
        Parameter(argument.arg, kind, default=ast.literal_eval(default) if default else Parameter.empty)
        for argument, kind, default in zip(arguments.args + arguments.kwonlyargs, kinds, defaults, strict=True)
    ]


def broken_calls(released, current):
    """A line for each way in which a call that suited the released parameters could fail, or mean something else."""
    for place, old in enumerate(released):
        new = current.get(old.name)
        if new is None or new.kind not in (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY):
            yield f"{old.name} cannot be given by name"
        elif old.kind != Parameter.KEYWORD_ONLY and (new.kind != old.kind or list(current).index(old.name) != place):
            yield f"{old.name} has lost its position"
        elif old.default is not Parameter.empty and new.default is Parameter.empty:
            yield f"{old.name} is newly required"
        elif old.default not in (Parameter.empty, ..., new.default):
            yield f"{old.name} has a new default, {new.default!r}"
    for name in current.keys() - {old.name for old in released}:
        if current[name].default is Parameter.empty and current[name].kind not in GATHERING:
            yield f"{name} is new, and required"


class SignaturesTest(unittest.TestCase):
    def test_every_name_takes_its_released_parameters(self):
        for module, declarations in RELEASED.items():
            for declaration in declarations:
                dotted_name, has_parameters, _ = declaration.partition("(")
                with self.subTest(f"{module}.{dotted_name}"):
                    found = import_module(module)
                    for name in dotted_name.split("."):
                        found = getattr(found, name)
                    if has_parameters:
                        current = inspect.signature(found).parameters
                        self.assertEqual(list(broken_calls(parameters_in(declaration), current)), [])

    def test_a_star_import_gives_every_name(self):
        for module in STAR_IMPORTS:
            with self.subTest(module):
                names = {declaration.partition("(")[0].partition(".")[0] for declaration in RELEASED[module]}
                self.assertEqual(names - set(import_module(module).__all__), set())
