#pragma once

#include "query/query.h"
#include "scene/video.h"
#include "scene/volume.h"
#include "scene/zone.h"
#include "ui/corrections/correction_control.h"
#include "ui/jobs/job.h"

namespace stakeout::ui {

class PlayerPane;
class QueryEditor;
class Workspace;
struct Services;

/// Has the player follow the current return, and carries what the user does in it to the query and the archive.
class PlayerLink : public QObject {
    Q_OBJECT

public:
    PlayerLink(Services& services, Workspace& workspace);

signals:

    void remarked(const QString& sentence);

private:
    void playCurrent();
    void catchUp();
    void showReturnsOnTimeline();
    void trim(const std::vector<Volume>& pieces);
    void queryByExample(const Video& video, const std::vector<Tracklet>& tracklets, Frame frame);
    void follow(const std::vector<TrackletId>& tracklets);
    void explainMiss(const Video& video, Frame frame);
    void storeZones(const QString& camera, const std::vector<Zone>& zones);

    Services& m_services;
    Workspace& m_workspace;
    PlayerPane& m_player;
    QueryEditor& m_editor;
    CorrectionControl m_corrections;
    /// The player has not followed the list, as zones or tracks are being edited.
    bool m_isHeld = false;
    /// That of the list which it last followed.
    query::Query m_followed;

    Job m_job;
};

} // namespace stakeout::ui
