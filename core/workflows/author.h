#pragma once

#include <QString>

namespace stakeout::workflows {

/// Whose marks these are: STAKEOUT_AUTHOR if it is set, or else the name of the user's account.
QString currentAuthor();

} // namespace stakeout::workflows
