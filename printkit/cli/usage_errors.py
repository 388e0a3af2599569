"""click's own errors, told by their type and worded from the catalogues."""

import click
from click.exceptions import NoSuchCommand

from printkit.cli.command import BadValue, ExtraArguments
from printkit.cli.language import user_words
from printkit.cli.report import say
from printkit.findings import suggestion
from printkit.messages import Message, one_of, sentences


def show_usage_error(fault: click.UsageError) -> None:
    if fault.ctx:
        say(fault.ctx.get_usage(), err=True)
        say(Message("usage.try-help", command=fault.ctx.command_path), err=True)
        say(err=True)
    say(Message("usage.error", what=described(fault)), err=True)


def described(fault: click.UsageError) -> Message:
    match fault:
        case click.NoSuchOption():
            guess = suggestion(fault.option_name, fault.possibilities or ())
            return sentences(Message("usage.no-such-option", option=fault.option_name), guess)
        case NoSuchCommand(ctx=click.Context(command=click.Group() as group) as context):
            guess = suggestion(fault.command_name, group.list_commands(context))
            return sentences(Message("usage.no-such-command", command=fault.command_name), guess)
        case click.BadOptionUsage() if _is_flag(fault):
            return Message("usage.takes-no-value", option=fault.option_name)
        case click.BadOptionUsage():
            return Message("usage.needs-value", option=fault.option_name)
        case ExtraArguments():
            return Message("usage.extra", arguments=fault.message)
        case click.MissingParameter(param=click.Parameter() as param):
            return sentences(Message("usage.missing", name=_name(param)), expected(param.type))
        case click.BadParameter(param=click.Parameter() as param):
            reason = fault.reason if isinstance(fault, BadValue) else expected(param.type)
            return sentences(Message("usage.invalid", name=_name(param)), reason)
    return Message("usage.unclear")


def expected(kind: click.ParamType[object]) -> Message | None:
    """What one of click's own types takes."""
    match kind:
        case click.Choice():
            return Message("usage.choices", choices=one_of(map(str, kind.choices)))
        case click.IntRange(min=int(least), max=int(most)):
            return Message("usage.range", least=least, most=most)
        case click.IntRange(min=int(least)):
            return Message("usage.at-least", least=least)
        case click.types.IntParamType():
            return Message("usage.whole-number")
        case click.Path(exists=True, file_okay=False):
            return Message("usage.folder")
        case click.Path(exists=True, dir_okay=False):
            return Message("usage.file")
        case click.Path():
            return Message("usage.path")
    return None


def _name(param: click.Parameter) -> str:
    name = max(param.opts, key=len) if isinstance(param, click.Option) else param.human_readable_name
    return str(user_words().entry("help.metavars").get(name, name)).removesuffix("...")


def _is_flag(fault: click.BadOptionUsage) -> bool:
    params = fault.ctx.command.get_params(fault.ctx) if fault.ctx else ()
    return any(isinstance(p, click.Option) and p.is_flag and fault.option_name in p.opts for p in params)
