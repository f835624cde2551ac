"""The `proxy` command, and the `--proxy` option of the commands that crawl."""

import os
import sys
from dataclasses import replace
from functools import partial

import click

from forumspider_gui.cli.streams import data_out, printable, say
from forumspider_gui.errors import ForumSpiderError
from forumspider_gui.net import proxy_choice
from forumspider_gui.net.proxy import Proxy
from forumspider_gui.net.proxy_choice import FOR_THIS_RUN, Choice, Standard


def _checked(text: str) -> Choice:
    try:
        return proxy_choice.read_choice(text)
    except ForumSpiderError as error:
        raise click.UsageError(str(error)) from None


def _use_for_this_run(context: click.Context, _: click.Parameter, text: str | None) -> None:
    """By the environment, which a child inherits without a password on its command line."""
    if text is not None:
        _checked(text)
        context.call_on_close(partial(_set, os.environ.get(FOR_THIS_RUN)))
        _set(text)


def _set(text: str | None) -> None:
    if text is None:
        del os.environ[FOR_THIS_RUN]
    else:
        os.environ[FOR_THIS_RUN] = text


proxy_option = click.option(
    "--proxy",
    metavar="PROXY",
    callback=_use_for_this_run,
    expose_value=False,
    help="For this run only: system, none, or an address such as socks5://127.0.0.1:1080.",
)


@click.command()
@click.argument("typed", metavar="[system | none | ADDRESS]", required=False)
@click.option(
    "--test", "site", metavar="URL", help="Try it on this site. Only if it works, save it."
)
def proxy(typed: str | None, site: str | None) -> None:
    """Show or choose the proxy for all crawls.

    ADDRESS is http://HOST:PORT or socks5://HOST:PORT. With USER@ before the host, the password is
    asked for, and kept in the system's keyring.
    """
    choice = None if typed is None else _with_password(_checked(typed))
    if site is not None:
        from forumspider_gui.net.trial import try_route

        say(try_route(choice or proxy_choice.choice_in_force(), site))
    if choice:
        proxy_choice.save(choice)
    with data_out() as out:
        out.write(printable(_described(proxy_choice.load().choice)).encode() + b"\n")


def _with_password(choice: Choice) -> Choice:
    if not isinstance(choice, Proxy) or not choice.user or choice.password:
        return choice
    if sys.stdin and sys.stdin.isatty():
        password = click.prompt("Password", "", hide_input=True, show_default=False, err=True)
    else:
        password = sys.stdin.readline().rstrip("\r\n") if sys.stdin else ""
    return replace(choice, password=password)


def _described(choice: Choice) -> str:
    if isinstance(choice, Proxy):
        return f"Crawls go through the proxy {choice.address}."
    if choice is Standard.NONE:
        return "Crawls connect directly, with no proxy."
    return (
        "Crawls use the system's proxy, if it has one. "
        "An automatic configuration script (PAC) is not read."
    )
