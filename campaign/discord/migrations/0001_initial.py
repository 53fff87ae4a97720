import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0013_posts_to_discord"),
    ]

    operations = [
        migrations.CreateModel(
            name="Post",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "subject",
                    models.CharField(
                        choices=[
                            ("results", "Results"),
                            ("page", "Page"),
                            ("opening", "Opening"),
                            ("close", "Close"),
                            ("test", "Test"),
                        ],
                        max_length=8,
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                (
                    "kind",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("rolls", "Rolls"),
                            ("calls", "Calls and their results"),
                            ("handouts", "Handouts and other pages shown to the table"),
                            ("recaps", "Recaps"),
                            ("downtimes", "A downtime's opening and close"),
                            ("test", "Test"),
                        ],
                        max_length=10,
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="posts",
                        to="campaigns.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("discord_id", models.CharField(max_length=20)),
                ("token", models.CharField(max_length=200)),
                ("thread_id", models.CharField(blank=True, max_length=20)),
                ("in_forum", models.BooleanField(default=False)),
                ("kinds", models.JSONField(default=list)),
                ("language", models.CharField(max_length=20)),
                ("is_stopped", models.BooleanField(default=False)),
                ("limited_until", models.DateTimeField(default=django.utils.timezone.now)),
                ("retry_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("failures", models.PositiveIntegerField(default=0)),
                ("delivered_at", models.DateTimeField(null=True)),
                ("failed_at", models.DateTimeField(null=True)),
                (
                    "problem",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("unreachable", "Discord could not be reached. Brink keeps trying."),
                            ("no_answer", "Discord did not answer in time. Brink keeps trying."),
                            (
                                "certificate",
                                "No secure connection could be made. Check this computer's clock, and whether its network wants you to sign in. Brink keeps trying.",
                            ),
                            ("down", "Discord had a fault of its own. Brink keeps trying."),
                            (
                                "limited",
                                "Discord asked Brink to slow down. Messages wait their turn.",
                            ),
                            ("refused", "Discord refused one message or edit, which was left out."),
                            ("broken", "Brink could not write one message. See the server's log."),
                            (
                                "forbidden",
                                "Discord does not let this webhook post there. Its thread may be locked.",
                            ),
                            ("redirected", "Brink was sent to another address, and did not go."),
                            ("restored", "This server was restored from a backup."),
                            ("no_thread", "That thread or channel does not exist."),
                            ("gone", "This webhook has been deleted, or its address is wrong."),
                        ],
                        max_length=12,
                    ),
                ),
                ("problem_codes", models.CharField(blank=True, max_length=20)),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="webhook",
                        to="campaigns.campaign",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "subject",
                    models.CharField(
                        choices=[
                            ("results", "Results"),
                            ("page", "Page"),
                            ("opening", "Opening"),
                            ("close", "Close"),
                            ("test", "Test"),
                        ],
                        max_length=8,
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("rolls", "Rolls"),
                            ("calls", "Calls and their results"),
                            ("handouts", "Handouts and other pages shown to the table"),
                            ("recaps", "Recaps"),
                            ("downtimes", "A downtime's opening and close"),
                            ("test", "Test"),
                        ],
                        max_length=10,
                    ),
                ),
                ("parts", models.JSONField(default=list)),
                (
                    "webhook",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="discord.webhook",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("webhook", "subject", "key"), name="one_message_each"
                    )
                ],
            },
        ),
    ]
