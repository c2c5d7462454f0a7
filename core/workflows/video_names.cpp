#include "workflows/video_names.h"

#include <QDir>

namespace stakeout::workflows {

QString freeVideoName(const QString& name, const QString& footagePath,
                      const std::function<bool(const QString&)>& isTaken) {
    const QString qualified = QFileInfo(footagePath).dir().dirName() + u'-' + name;
    QString candidate = name;
    for (int attempt = 1; isTaken(candidate); ++attempt) {
        candidate = attempt == 1 ? qualified : qualified + u'-' + QString::number(attempt);
    }
    return candidate;
}

} // namespace stakeout::workflows
