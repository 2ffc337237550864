from django.contrib import admin
from django_tasks_db.admin import DBTaskResultAdmin
from django_tasks_db.models import DBTaskResult

# The library's page shows statuses that Harp does not keep, so it would only mislead.
if isinstance(admin.site.get_model_admin(DBTaskResult), DBTaskResultAdmin):
    admin.site.unregister(DBTaskResult)
