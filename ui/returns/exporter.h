#pragma once

#include "scene/progress.h"

#include <QObject>

#include <functional>

class QAction;

namespace stakeout::query {
struct Query;
} // namespace stakeout::query

namespace stakeout::ui {

struct Services;

/// Writes what leaves the window: evidence of returns and cases, query files and the archive's tracks.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Services& services, QWidget* window);

    /// Evidence first.
    QList<QAction*> actions() const { return {m_evidence, m_tracks}; }
    void exportQuery(const query::Query& query, const QString& path, const std::function<void()>& onWritten);
    /// Asks for a folder first.
    void exportCase(const QString& caseId, bool withClips, bool isRedacted);

signals:
    void reportWritten(const QString& path);

private:
    /// Returns the report's path.
    using FolderWriter = std::function<QString(const QString& folder, const Progress&)>;

    void writeFolder(const QString& stem, const QString& title, const FolderWriter& write);
    void updateActions();
    void askAboutEvidence();
    void exportReturns(const std::vector<int>& positions, bool withClips, bool withAllMarks);
    void exportTracks(const QString& path);

    Services& m_services;
    QWidget* m_window;
    QAction* m_evidence;
    QAction* m_tracks;
};

} // namespace stakeout::ui
