#pragma once

#include "ui/intake/footage_intake.h"
#include "ui/intake/track_intake.h"

class QAction;

namespace stakeout::ui {

/// Every way of getting something into the window: opening an archive, adding to it, and dropping files.
class Intake : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* create;
        QAction* open;
        QAction* close;
        QAction* addFootage;
        QAction* importTracks;
        QAction* addFolder;
        QAction* merge;
        QAction* demo;
        QAction* watch;
    };

    Intake(Session& session, QWidget* window);

    const Actions& actions() const { return m_actions; }
    FootageIntake& footage() { return m_footage; }
    /// Does with each file what its kind calls for: archives and queries are opened, footage is ingested, and
    /// anything else is imported as tracks. One video that comes with tracks becomes their footage.
    void take(const QStringList& paths);

signals:
    /// A query file, or the name of a template.
    void queryWanted(const QString& query);

private:
    void createArchive(std::function<void()> then);
    /// Asks for a new archive first if none is open.
    void withArchive(std::function<void()> then);
    void sortAndAdd(const QStringList& paths);
    void merge(const QStringList& archives);
    void openDemo();

    Session& m_session;
    QWidget* m_window;
    FootageIntake m_footage;
    TrackIntake m_tracks;
    Actions m_actions{};
};

} // namespace stakeout::ui
