from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("mausritter", "0002_meals_and_rests"),
    ]

    operations = [
        migrations.AddField(
            model_name="mouse",
            name="party_rest",
            field=models.CharField(blank=True, default="", max_length=5),
        ),
    ]
