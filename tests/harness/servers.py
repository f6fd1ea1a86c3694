"""PostgreSQL, PgBouncer, Redis and an S3 store, as temporary servers on the loopback address."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg
import redis

from tests.harness.executables import require_executable
from tests.harness.polling import wait_until
from tests.harness.ports import allocate_port, is_listening

_DISCARD_OUTPUT = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
_SERVER_USER = "nobody" if os.geteuid() == 0 else None  # PostgreSQL and PgBouncer do not run as root


class Server:
    def __enter__(self):
        self.port, self.directory = allocate_port(), Path(tempfile.mkdtemp(prefix="traitmark-test-"))
        self.initialize()
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.directory)

    def initialize(self):
        pass

    def stop(self):
        self.process.kill()
        self.process.wait()


class Redis(Server):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        command = [require_executable("redis-server"), "--bind", "127.0.0.1", *self.get_port_options(), "--save", ""]
        self.process = subprocess.Popen(command, cwd=self.directory, **_DISCARD_OUTPUT)
        wait_until(lambda: is_listening(self.port))

    def get_port_options(self):
        return ["--port", str(self.port)]

    def execute_command(self, *arguments):
        with redis.Redis("127.0.0.1", self.port) as client:
            return client.execute_command(*arguments)


class TlsRedis(Redis):
    """Has a self-signed `certificate.pem` for 127.0.0.1."""

    @property
    def url(self):
        return super().url.replace("redis:", "rediss:")

    def initialize(self):
        options = "req -x509 -newkey rsa:2048 -noenc -keyout key.pem -out certificate.pem -subj /CN=test"
        command = [require_executable("openssl"), *options.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run(command, cwd=self.directory, check=True, **_DISCARD_OUTPUT)

    def get_port_options(self):
        options = "--tls-cert-file certificate.pem --tls-key-file key.pem --tls-auth-clients no"
        return f"--port 0 --tls-port {self.port} {options}".split()


class PgBouncer(Server):
    """Pools `postgres` in transaction mode, with two server connections."""

    def __init__(self, postgres):
        self._postgres_port = postgres.port

    def start(self):
        (self.directory / "users").write_text('"postgres" ""\n')
        (self.directory / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._postgres_port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = users\npool_mode = transaction\ndefault_pool_size = 2\n"
        )
        self.directory.chmod(0o755)
        self.process = subprocess.Popen(
            [require_executable("pgbouncer"), "pgbouncer.ini"], cwd=self.directory, user=_SERVER_USER, **_DISCARD_OUTPUT
        )
        wait_until(lambda: is_listening(self.port))


class Postgres(Server):
    def initialize(self):
        self._bin_directory = Path(require_executable("initdb")).resolve().parent
        if _SERVER_USER:
            shutil.chown(self.directory, _SERVER_USER)
        self._run_executable(
            "initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"
        )

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=300"
        self._run_executable("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def stop(self):
        """Stop without a shutdown checkpoint, which simulates a crash."""
        if (self.directory / "data/postmaster.pid").exists():
            self._run_executable("pg_ctl", "stop", "--mode=immediate")

    def create_database(self):
        name = f"test_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.get_url(name)

    def get_url(self, name):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        with psycopg.connect(self.get_url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.description and cursor.fetchall()

    def get_executable(self, name):
        return self._bin_directory / name

    def _run_executable(self, executable, *arguments):
        command = [self.get_executable(executable), "-D", "data", *arguments]
        subprocess.run(command, cwd=self.directory, user=_SERVER_USER, check=True, **_DISCARD_OUTPUT)


class ObjectStore(Server):
    @property
    def environment(self):
        return {
            "TRAITMARK_CHECKPOINT_URL": "s3://models/school",
            "AWS_ENDPOINT": f"http://127.0.0.1:{self.port}",
            "AWS_ALLOW_HTTP": "true",
            "AWS_ACCESS_KEY_ID": "test",
            "AWS_SECRET_ACCESS_KEY": "test",
            "AWS_REGION": "us-east-1",
        }

    def start(self):
        port_options = [
            f"-{component}.port{suffix}={allocate_port()}"
            for component in ("master", "volume", "filer")
            for suffix in ("", ".grpc")
        ]
        port_options += [f"-s3.port={self.port}", f"-s3.port.grpc={allocate_port()}", "-s3.port.iceberg=0"]
        options = ["-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false", "-master.volumeSizeLimitMB=100"]
        command = [require_executable("weed"), "server", "-s3", "-dir=.", "-volume.max=30", *options, *port_options]
        # SeaweedFS reads admin credentials from the environment, and creates the bucket on the first upload.
        self.process = subprocess.Popen(command, cwd=self.directory, env=self.environment)
        wait_until(lambda: is_listening(self.port))
