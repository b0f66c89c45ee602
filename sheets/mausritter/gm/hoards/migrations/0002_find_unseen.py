from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("hoards", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="find",
            name="unseen",
            field=models.PositiveIntegerField(default=0),
        ),
    ]
