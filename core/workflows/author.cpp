#include "workflows/author.h"

#include <array>
#include <pwd.h>
#include <unistd.h>

namespace stakeout::workflows {

QString currentAuthor() {
    if (QString chosen = qEnvironmentVariable("STAKEOUT_AUTHOR").trimmed(); !chosen.isEmpty()) {
        return chosen;
    }
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 16384> texts{};
    getpwuid_r(getuid(), &entry, texts.data(), texts.size(), &found);
    return found ? QString::fromUtf8(found->pw_name) : QString::number(getuid());
}

} // namespace stakeout::workflows
