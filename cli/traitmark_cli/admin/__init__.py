"""`traitmark admin`: operator commands that call a server's admin API."""

import typer

from traitmark_cli.admin import keys, models, privacy, rubrics, runs, status, tenants
from traitmark_cli.options import add_commands

app = typer.Typer(help="Operate a server, at TRAITMARK_URL with TRAITMARK_ADMIN_KEY.", no_args_is_help=True)

add_commands(app, "Training", {"retrain": runs.start_run, "runs": runs.list_runs, "cancel": runs.cancel_run})
add_commands(
    app,
    "Models",
    {
        "models": models.list_models,
        "activate": models.activate_model,
        "rollback": models.roll_back_model,
        "import": models.import_model,
        "rescore": models.rescore_essays,
    },
)
add_commands(
    app,
    "Tenant data",
    {"tenant": privacy.configure_tenant, "export": privacy.export_records, "erase": privacy.erase_records},
)
add_commands(
    app,
    "Service",
    {"status": status.show_status, "requeue": status.requeue_failed_essays, "audit": status.show_audit_log},
)
app.add_typer(keys.app, name="keys", rich_help_panel="Tenant data")
app.add_typer(rubrics.app, name="rubrics", rich_help_panel="Tenant data")
app.add_typer(tenants.app, name="tenants", rich_help_panel="Tenant data")
