from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def note_rolls_made(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A party that is in the wild had its roll as the Watch began."""
    clocks = apps.get_model("clock", "Clock").objects.using(schema_editor.connection.alias)
    clocks.filter(setting="wild").update(wild_rolled=True)


class Migration(migrations.Migration):
    dependencies = [("clock", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="clock",
            name="left_behind",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="clock",
            name="wild_rolled",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(note_rolls_made, migrations.RunPython.noop),
    ]
