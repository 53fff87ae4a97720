from django.urls import path

from campaign.care import views

# The request log leaves out everything under care/: see server/logs.py.
app_name = "care"
urlpatterns = [
    path("care/", views.care, name="care"),
    path("care/add/", views.add_limit, name="add_limit"),
    path("care/remove/", views.remove_limit, name="remove_limit"),
    path("care/read/", views.mark_read, name="mark_read"),
    path("care/pause/", views.pause, name="pause"),
    path("care/pause/end/", views.resume, name="resume"),
]
