from django.urls import path

from campaign.fights.views import foes, turn_order

app_name = "fights"
urlpatterns = [
    path("foes/new/", foes.new, name="new"),
    path("foes/place/", foes.place, name="place"),
    path("foes/change/", foes.change, name="change"),
    path("foes/copy/", foes.copy, name="copy"),
    path("foes/roll/", foes.roll, name="roll"),
    path("foes/hide/", foes.hide, name="hide"),
    path("foes/reveal/", foes.reveal, name="reveal"),
    path("foes/remove/", foes.remove, name="remove"),
    path("foe/<slug:foe_key>/", foes.show, name="foe"),
    path("foe/<slug:foe_key>/face/", foes.face, name="face"),
    path("foe/<slug:foe_key>/health/", foes.change_health, name="health"),
    path("fight/", turn_order.show, name="order"),
    path("fight/begin/", turn_order.begin, name="begin"),
    path("fight/again/", turn_order.roll_again, name="roll_again"),
    path("fight/end/", turn_order.end, name="end"),
    path("fight/turn/", turn_order.give_turn, name="give_turn"),
    path("fight/out/", turn_order.take_out, name="take_out"),
    path("fight/place/", turn_order.set_place, name="set_place"),
    path("fight/dice/", turn_order.type_place, name="type_place"),
]
