from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lore", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="rolltable",
            name="dice",
            field=models.PositiveSmallIntegerField(default=1),
        ),
    ]
