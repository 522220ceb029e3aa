#ifndef CLDIAG_CLI_PYTEST_PLUGIN_H
#define CLDIAG_CLI_PYTEST_PLUGIN_H

/* Lets any pytest below this run find the plugin. `folder` is the run's. A run that is not about
 * pytest must not suffer if this fails, so it says nothing: pytest then doesn't know --cldiag. */
void export_pytest_plugin(const char *folder);

#endif
