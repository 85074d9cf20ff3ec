"""Two lists served by Django REST framework with its own paging, filters and errors.

Usage: django_api.py FOLDER. It prints its port, and serves until it is killed.
"""
import datetime
import sys

import django
from django.conf import settings

settings.configure(
    ALLOWED_HOSTS=["127.0.0.1"], ROOT_URLCONF=__name__, SECRET_KEY="unused", USE_TZ=True, TIME_ZONE="Asia/Shanghai",
    MIDDLEWARE=["django.middleware.common.CommonMiddleware"],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": sys.argv[1] + "/api.sqlite"}},
    REST_FRAMEWORK={"DEFAULT_AUTHENTICATION_CLASSES": [], "UNAUTHENTICATED_USER": None,
                    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
                    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
                    "DEFAULT_PAGINATION_CLASS": "rest_framework.pagination.PageNumberPagination", "PAGE_SIZE": 25})
django.setup()

from django.core.servers.basehttp import ThreadedWSGIServer, WSGIRequestHandler
from django.core.wsgi import get_wsgi_application
from django.db import connection, models
from django.utils import timezone
from rest_framework import routers, serializers, viewsets


class Customer(models.Model):
    code = models.CharField(max_length=20, unique=True)
    name = models.TextField()
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        app_label = "api"
        ordering = ["name"]


class Contact(models.Model):
    title = models.TextField()
    seen = models.DateTimeField()

    class Meta:
        app_label = "api"
        ordering = ["id"]


def views_of(table, filters):
    meta = type("Meta", (), {"model": table, "fields": "__all__"})
    serializer = type("Serializer", (serializers.ModelSerializer,), {"Meta": meta})
    return type("Views", (viewsets.ModelViewSet,),
                {"queryset": table.objects.all(), "serializer_class": serializer, "filterset_fields": filters})


class QuietHandler(WSGIRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass


router = routers.SimpleRouter()
router.register("customers", views_of(Customer, {"updated_at": ["gte", "lt"]}))
router.register("contacts", views_of(Contact, []))
urlpatterns = router.urls

with connection.schema_editor() as editor:
    editor.create_model(Customer)
    editor.create_model(Contact)
for number in range(1, 131):
    made = Customer.objects.create(code=f"C{number:04d}", name=f"门店{number}")
    Customer.objects.filter(id=made.id).update(updated_at=timezone.now() - datetime.timedelta(days=number))

server = ThreadedWSGIServer(("127.0.0.1", 0), QuietHandler)
server.set_app(get_wsgi_application())
print(server.server_port, flush=True)
server.serve_forever()
