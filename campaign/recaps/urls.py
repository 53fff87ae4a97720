from django.urls import path

from campaign.recaps import views

app_name = "recaps"
urlpatterns = [
    path("previously/", views.previously, name="previously"),
    path("previously/read/", views.mark_read, name="mark_read"),
    path("sessions/<int:session>/draft/", views.draft, name="draft"),
    path("recaps/<slug:page_key>/publish/", views.publish, name="publish"),
]
