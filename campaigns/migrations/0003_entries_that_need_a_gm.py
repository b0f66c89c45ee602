from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def mark(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Version 1 did not note an author's rights, so take any who may have been a GM for one."""
    entries = apps.get_model("campaigns", "Entry").objects.using(schema_editor.connection.alias)
    entries.filter(seat__role="gm").update(needs_gm=True)
    for entry in list(entries.filter(events__icontains='"role_changed"')):
        if any(e["kind"] == "role_changed" and not e["facts"]["gm"] for e in entry.events):
            entries.filter(campaign=entry.campaign_id, pk__lt=entry.pk).update(needs_gm=True)


class Migration(migrations.Migration):
    dependencies = [("campaigns", "0002_undo_rights_and_deletions")]

    operations = [migrations.RunPython(mark, migrations.RunPython.noop)]
