"""The `submitted_at` column of an uploaded table."""

import io
from datetime import date, datetime

import openpyxl


def upload_workbook(service, cells):
    workbook = openpyxl.Workbook()
    for row in [("text", "submitted_at"), *((f"Essay {index}.", cell) for index, cell in enumerate(cells))]:
        workbook.active.append(row)
    workbook.save(buffer := io.BytesIO())
    return service.upload_file("/v1/batches", "class.xlsx", buffer.getvalue())


def test_date_cells_are_read_and_a_later_row_determines_the_order_of_day_and_month(stub_service):
    cells = [date(2026, 1, 2), datetime(2026, 1, 3, 9, 30), "04/01/2026"]
    response = upload_workbook(stub_service, cells)
    assert response.status_code == 422
    assert "class.xlsx, row 4, column submitted_at: '04/01/2026' is ambiguous" in response.json()["detail"]
    upload_workbook(stub_service, [*cells, "13/01/2026"]).raise_for_status()
    assert [essay["submitted_at"][:16] for essay in stub_service.get("/v1/essays")["essays"]] == [
        "2026-01-02T00:00",
        "2026-01-03T09:30",
        "2026-01-04T00:00",
        "2026-01-13T00:00",
    ]
