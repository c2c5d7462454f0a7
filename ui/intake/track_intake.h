#pragma once

#include "workflows/import.h"

#include <QObject>

namespace stakeout::ui {

class Session;

/// Imports track files into the open archive, asking for whatever the files do not say.
class TrackIntake : public QObject {
    Q_OBJECT

public:
    TrackIntake(Session& session, QWidget* window);

    void take(const QStringList& paths, const workflows::ImportOptions& options = {});

private:
    struct Attempt {
        QStringList paths;
        workflows::ImportOptions options;
        /// The report, or what stood in the way.
        QString message;
        /// The notices that say what was assumed, and name an option for reading the files another way.
        QStringList doubts;
    };

    void report(const Attempt& attempt);
    void askAboutDoubts(const Attempt& attempt);
    void askForRate(const Attempt& attempt);
    void askForFormat(const Attempt& attempt);
    void askToReplace(const Attempt& attempt);

    Session& m_session;
    QWidget* m_window;
};

} // namespace stakeout::ui
