import pytest

from traitmark.database.schema import essays, tenants


def store_results(service, count):
    batch = service.submit_batch([""] * count)
    service.process_backlog()
    return [essay["id"] for essay in batch["essays"]]


def replace_tables(service, rows_by_table):
    """Restore the result of `read_tables` as a file copy would: with no help from the service."""
    with service.database.write() as connection:
        for table in reversed(rows_by_table):
            connection.execute(table.delete())
        for table, rows in rows_by_table.items():
            for row in rows:
                connection.execute(table.insert().values(tuple(row)))
        last_number = max(row.number for row in rows_by_table[essays])
        connection.exec_driver_sql(
            f"UPDATE sqlite_sequence SET seq = {last_number} WHERE name = 'essays'"
            if service.database.is_sqlite
            else f"SELECT setval('essays_number_seq', {last_number})"
        )


def test_cursor_from_after_a_backup_is_rejected_even_when_its_index_is_reused(service):
    paths = ("/v1/results", "/v1/essays")
    store_results(service, 2)
    earlier_cursors, backup = {path: service.get(path)["cursor"] for path in paths}, service.read_tables()
    store_results(service, 2)
    later_cursors = {path: service.get(path)["cursor"] for path in paths}
    replace_tables(service, backup)
    assert service.http.get("/v1/results", params={"after": later_cursors["/v1/results"]}).status_code == 409

    new_ids = store_results(service, 3)
    for erased_ids in ([], new_ids[1:2]):  # the second is at the later cursors' index
        service.execute_statement(essays.delete().where(essays.c.id.in_(erased_ids)))
        for path in paths:
            response = service.http.get(path, params={"after": later_cursors[path]})
            assert (response.status_code, "empty cursor" in response.json()["detail"]) == (409, True)
            page = service.get(path, after=earlier_cursors[path])
            assert {essay["id"] for essay in page["essays"]} == set(new_ids) - set(erased_ids)


@pytest.mark.parametrize("path", ["/v1/results", "/v1/essays"])
def test_cursor_remains_valid_after_its_essay_is_erased(service, path):
    store_results(service, 3)
    page, last_essay = service.get(path, limit=2), service.get(path)["essays"][-1]
    for essay in reversed(page["essays"]):
        service.execute_statement(essays.delete().where(essays.c.id == essay["id"]))
        assert service.get(path, after=page["cursor"])["essays"] == [last_essay]


def test_list_cursor_is_private_to_its_tenant_and_essay_numbers_cannot_be_probed(service):
    headers = service.create_auth_headers("north")
    store_results(service, 2)
    service.submit_essay(headers=headers)
    cursor = service.request("GET", "/v1/essays", headers=headers)["cursor"]
    assert not cursor.isdecimal()
    assert service.http.get("/v1/essays", params={"after": cursor}).status_code == 422
    statuses = {service.http.get(f"/v1/essays?after={number}", headers=headers).status_code for number in (2, 3, 4)}
    assert statuses == {409}
    assert len({row.cursor_key for row in service.read_tables()[tenants]}) == 2
