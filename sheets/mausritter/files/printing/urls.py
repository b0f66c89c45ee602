from sheets.mausritter.files.printing import FEATURE

urlpatterns = FEATURE.urls
