"""The proxy is chosen, tested and saved in the window."""

from forumspider_gui.net import proxy_choice
from forumspider_gui.net.proxy_choice import Standard
from forumspider_gui.ui.network_dialog import NetworkDialog
from tests.net.proxy_servers import ProxyServer
from tests.server import Server


def opened(user):
    next(
        action for action in user.window.menus.file.actions() if "proxy" in action.text()
    ).trigger()
    return next(each for each in user.window.findChildren(NetworkDialog) if each.isVisible())


def result_of_test(user, dialog):
    user.click(dialog.test)
    user.qtbot.waitUntil(dialog.test.isEnabled, timeout=60_000)
    return dialog.problem.text() or dialog.news.text()


def save(user, dialog):
    with user.qtbot.waitSignal(dialog.accepted, timeout=60_000):
        user.click(dialog.save)


def test_a_proxy_is_tested_and_saved_and_its_password_is_kept_unseen(user, secrets):
    with Server() as site, ProxyServer("socks5", ("li", "hush")) as proxy:
        proxy.sites["forum.example"] = site
        dialog = opened(user)
        assert dialog.system.isChecked() and not dialog.address.isEnabled()
        user.click(dialog.own)
        assert "a site to test with" in result_of_test(user, dialog)
        dialog.site.setText("http://forum.example/")
        assert "a port number" in result_of_test(user, dialog)
        dialog.kind.choose("socks5")
        dialog.address.setText(proxy.place)
        assert "needs a user name" in result_of_test(user, dialog)
        dialog.user.setText("li")
        dialog.password.setText("hush")
        save(user, dialog)

        dialog = opened(user)
        assert (dialog.address.text(), dialog.password.text()) == (proxy.place, "")
        dialog.site.setText("http://forum.example/")
        assert f"through the proxy {proxy.place}" in result_of_test(user, dialog)
        save(user, dialog)
    assert proxy_choice.choice_in_force().password == "hush"
    assert list(secrets.values()) == ["hush"]

    dialog = opened(user)
    user.click(dialog.direct)
    save(user, dialog)
    assert (proxy_choice.choice_in_force(), secrets) == (Standard.NONE, {})
