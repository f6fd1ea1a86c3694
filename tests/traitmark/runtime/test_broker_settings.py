import pytest
from kombu.exceptions import OperationalError

from tests.harness.servers import TlsRedis
from traitmark.runtime.broker import create_celery_app
from traitmark.settings import Settings


def connect(broker_url):
    with create_celery_app(Settings(broker_url=broker_url)).connection_for_write() as connection:
        connection.ensure_connection(max_retries=0)


def test_rediss_verifies_the_certificate_and_its_host_name():
    with TlsRedis() as server:
        trust_option = f"?ssl_ca_certs={server.directory}/certificate.pem"
        connect(server.url + trust_option)
        for url in (server.url, server.url.replace("127.0.0.1", "localhost") + trust_option):
            with pytest.raises(OperationalError, match="certificate verify failed"):
                connect(url)


def test_celery_environment_variables_do_not_override_the_broker(redis, monkeypatch):
    for name in ("CELERY_BROKER_URL", "CELERY_BROKER_READ_URL", "CELERY_BROKER_WRITE_URL"):
        monkeypatch.setenv(name, "memory://")
    app = create_celery_app(Settings(broker_url=redis.url))
    assert {app.connection_for_read().port, app.connection_for_write().port} == {redis.port}
