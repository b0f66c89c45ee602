from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("mausritter", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="mouse",
            name="just_ate",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="mouse",
            name="own_rest",
            field=models.CharField(blank=True, default="", max_length=5),
        ),
    ]
