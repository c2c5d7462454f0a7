#pragma once

#include "scene/units.h"

#include <QColor>

#include <map>

namespace stakeout {

using NodeColours = std::map<NodeId, QColor>;

} // namespace stakeout
