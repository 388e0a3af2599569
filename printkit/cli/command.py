"""A click command whose help comes from the catalogues: `help_COMMAND.toml`, and `help.toml` for shared options."""

import click

from printkit.cli.language import user_words
from printkit.messages import Message


class BadValue(click.BadParameter):
    """A value that an option's type or callback refuses."""

    def __init__(self, reason: Message) -> None:
        super().__init__(user_words().say(reason))
        self.reason = reason


class ExtraArguments(click.UsageError):
    """More arguments than the command takes. The message holds them."""


class Command(click.Command):
    """An option's own `help` holds only what is the same in any language, and fills the `{values}` of its text."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        allowed, ctx.allow_extra_args = ctx.allow_extra_args, True  # click's own error for them has no type
        try:
            extra = super().parse_args(ctx, args)
        except click.UsageError as fault:
            fault.ctx = fault.ctx or ctx
            raise
        if extra and not allowed and not ctx.resilient_parsing:
            raise ExtraArguments(" ".join(extra), ctx)
        return extra

    def format_usage(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        words = user_words()
        pieces = [words("help.options-piece"), *self.collect_usage_pieces(ctx)[1:]]
        names = words.entry("help.metavars")
        usage = " ".join(names.get(piece, piece) for piece in pieces)
        formatter.write_usage(ctx.command_path, usage, f"{words('help.usage')}: ")

    def format_help_text(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        words = user_words()
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(words(f"help_{self.name}.about"))
        examples = words.entry(f"help_{self.name}.examples")
        with formatter.section(words("help.examples", count=len(examples))):
            for example in examples:
                formatter.write(f"  {example}\n")

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        shown = [param for param in self.get_params(ctx) if isinstance(param, click.Option) and not param.hidden]
        with formatter.section(user_words()("help.options-heading")):
            formatter.write_dl([self._help_row(ctx, option) for option in shown])

    def _help_row(self, ctx: click.Context, option: click.Option) -> tuple[str, str]:
        words = user_words()
        name = max(option.opts, key=len).removeprefix("--")
        own = words.entry(f"help_{self.name}").get("options", {})
        text = words(f"help_{self.name}.options.{name}" if name in own else f"help.options.{name}", values=option.help)
        if option.show_default:
            default = words.number(option.default, 3) if isinstance(option.default, float) else option.default
            text += f"  [{words('help.default', value=default)}]"
        flags = ", ".join(sorted(option.opts, key=len))
        metavar = option.make_metavar(ctx)
        return flags if option.is_flag else f"{flags} {words.entry('help.metavars').get(metavar, metavar)}", text
