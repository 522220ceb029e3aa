/* Everything that the steps in description/ may call. */
#ifndef CLDIAG_HOOKS_H
#define CLDIAG_HOOKS_H

#include "layer/analysis/mappings.h"
#include "layer/analysis/order.h"
#include "layer/analysis/races.h"
#include "layer/api/callbacks.h"
#include "layer/api/calls.h"
#include "layer/api/commands.h"
#include "layer/api/contexts.h"
#include "layer/api/events.h"
#include "layer/api/extensions.h"
#include "layer/api/kernels.h"
#include "layer/api/lifetimes.h"
#include "layer/api/memory.h"
#include "layer/api/programs.h"
#include "layer/checks/arguments.h"
#include "layer/checks/handles.h"
#include "layer/checks/images.h"
#include "layer/checks/launches.h"
#include "layer/checks/memory_objects.h"
#include "layer/checks/programs.h"
#include "layer/checks/properties.h"
#include "layer/checks/queries.h"
#include "layer/checks/svm.h"
#include "layer/checks/transfers.h"
#include "layer/instrument/arg_info.h"
#include "layer/instrument/argument_sizes.h"
#include "layer/instrument/padding.h"
#include "layer/instrument/profiling.h"
#include "layer/state/devices.h"

#endif
