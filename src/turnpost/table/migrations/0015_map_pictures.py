from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("table", "0014_discord"),
    ]

    operations = [
        migrations.AddField(
            model_name="round",
            name="pictures",
            field=models.ManyToManyField(related_name="+", to="table.image"),
        ),
    ]
