from servestatic.storage import CompressedManifestStaticFilesStorage


class ModuleStorage(CompressedManifestStaticFilesStorage):
    """Also puts hashed names into `import` statements, so that modules can be cached for good."""

    support_js_module_import_aggregation = True
    # A changed hash climbs one level of imports a pass.
    max_post_process_passes = 12
