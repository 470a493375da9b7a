"""Brokers that let the board connect, and then refuse it something."""

import json
from pathlib import Path

import pytest

from appliance.daemon.inbox import Inbox
from appliance.daemon.link import MqttLink
from appliance.kit.doctor.outputs import check_broker
from appliance.settings.file import Settings
from appliance.settings.mqtt import MqttSettings
from appliance.simulation.broker import EmbeddedBroker
from tests.support.client import BOARD_ID, Client
from tests.support.mosquitto import Mosquitto
from tests.support.rig import Rig
from tests.support.waiting import wait_until


@pytest.fixture
def link_to():
    links = []

    def start(broker):
        links.append(MqttLink(MqttSettings(broker.url, BOARD_ID), Inbox(), mock=False))
        links[-1].connection.start()
        return links[-1]

    yield start
    for link in links:
        link.connection.close()


def with_acl(folder, rules):
    (folder / "acl").write_text(rules)
    return Mosquitto(folder, f"allow_anonymous true\nacl_file {folder}/acl")


def refusing_requests(folder):
    """Only Mosquitto's security plugin refuses a subscription outright."""
    plugin = next(Path("/usr/lib").glob("*/mosquitto_dynamic_security.so"))
    rule = {"acltype": "subscribePattern", "topic": f"slipperboard/{BOARD_ID}/request/#", "allow": False}
    rules = {
        "defaultACLAccess": {"publishClientSend": True, "publishClientReceive": True, "subscribe": True},
        "roles": [{"rolename": "deaf", "acls": [rule]}],
        "groups": [{"groupname": "all", "roles": [{"rolename": "deaf"}]}],
        "anonymousGroup": "all",
    }
    (folder / "rules.json").write_text(json.dumps(rules))
    return Mosquitto(folder, f"allow_anonymous true\nplugin {plugin}\nplugin_opt_config_file {folder}/rules.json")


def test_a_refused_subscription_is_in_health_the_log_and_the_doctors_findings(tmp_path, caplog):
    refusal = f"The broker refuses to let the board subscribe to slipperboard/{BOARD_ID}/request/+ (Not authorized)."
    with refusing_requests(tmp_path) as broker, Client(broker.port) as client:
        rig = Rig(broker.url, client, tmp_path / "state").start()
        health = rig.health
        rig.stop()
        assert (health["ok"], health["parts"]["broker"]["message"]) == (False, refusal)
        assert caplog.messages.count(refusal) == 1
        assert check_broker(Settings(mqtt=MqttSettings(broker.url, BOARD_ID)), is_pi=False).words == refusal


def test_a_refused_message_is_a_fault(tmp_path, link_to):
    with with_acl(tmp_path, "topic readwrite slipperboard/#") as broker:
        link = link_to(broker)
        link.announce("1")
        assert "publish on homeassistant/device/test/config (Not authorized)" in str(wait_until(lambda: link.fault))


def test_a_broker_that_grants_subscriptions_and_passes_nothing_on_is_a_fault(tmp_path, link_to, caplog, monkeypatch):
    monkeypatch.setattr("appliance.daemon.link.ECHO_WITHIN_S", 0.2)
    with with_acl(tmp_path, "topic write #") as broker:
        link = link_to(broker)
        assert "cannot hear the phone" in str(wait_until(lambda: link.fault))
        assert caplog.messages.count(str(link.fault)) == 1


def test_a_broker_that_knows_only_mqtt_3_is_used_without_a_complaint(link_to, caplog):
    with EmbeddedBroker() as broker, Client(broker.port) as client:
        link = link_to(broker)
        client.wait_for("connection")
        assert (link.fault, caplog.messages) == (None, [])


def test_a_broker_that_takes_few_messages_at_a_time_gets_them_all(tmp_path, link_to):
    with Mosquitto(tmp_path, "allow_anonymous true\nmax_inflight_messages 2") as broker, Client(broker.port) as client:
        link = link_to(broker)
        for number in range(50):
            link.publish(link.topics.event, number)
        client.wait_for("event", lambda number: number == 49)
        assert client.all("event") == list(range(50))
