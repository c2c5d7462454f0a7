#pragma once

#include "scene/video.h"
#include "ui/archive/table_tab.h"
#include "ui/common/record_model.h"

#include <QSet>

class QLineEdit;

namespace stakeout::ui {

class FootageIntake;
class Session;

/// The archive's videos and the state of each, with the commands that correct, relink and remove them.
class VideosTab : public TableTab {
    Q_OBJECT

public:
    VideosTab(Session& session, FootageIntake& intake);

signals:
    void videoChosen(const QString& video);
    void overviewWanted(const QString& video);

private:
    std::vector<RecordModel<Video>::Column> columns() const;
    QString stateOf(const Video& video) const;
    std::vector<Video> selectedVideos() const;
    /// Of the selected videos, where it can be found.
    QStringList selectedFootage() const;
    void fill() override;
    void filter();
    void updateCommands() override;
    void edit();
    void askToRemove();
    void relink(const QString& folder);

    Session& m_session;
    RecordModel<Video>* m_videos;
    QLineEdit* m_filter;
    QSet<QString> m_withMissingFootage;
    QAction* m_overview;
    QAction* m_edit;
    QAction* m_ingestAgain;
    QAction* m_relink;
    QAction* m_remove;
};

} // namespace stakeout::ui
