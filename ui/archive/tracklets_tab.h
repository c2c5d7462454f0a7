#pragma once

#include "archive/records.h"
#include "scene/return.h"
#include "ui/archive/table_tab.h"
#include "ui/common/record_model.h"

class QLabel;

namespace stakeout::ui {

class Session;

/// The tracklets of one video or of all, read a page at a time as the user scrolls.
class TrackletsTab : public TableTab {
    Q_OBJECT

public:
    explicit TrackletsTab(Session& session);

    /// Empty for all.
    void showVideo(const QString& name);

signals:
    /// A tracklet's whole life, in the form that the player takes.
    void trackletChosen(const stakeout::Return& life);

private:
    std::vector<RecordModel<archive::TrackletRow>::Column> columns() const;
    void fill() override;
    void updateCommands() override;
    void readPage();
    void play(const archive::TrackletRow& row);

    Session& m_session;
    RecordModel<archive::TrackletRow>* m_rows;
    QLabel* m_totals;
    QAction* m_showAll;
    QString m_video;
    VideoId m_videoId;
    /// Counts the fillings, so that a page of an earlier one is dropped.
    int m_filling = 0;
    bool m_mayReadPage = false;
};

} // namespace stakeout::ui
