#pragma once

#include "ui/jobs/job.h"

namespace stakeout::ui {

class FollowModel;
class Session;

/// Reads a photograph, asks who in it is meant, and makes that an example.
class PhotographIntake : public QObject {
    Q_OBJECT

public:
    PhotographIntake(Session& session, FollowModel& model, QWidget* parent);

    static bool hasPictureSuffix(const QString& path);
    void choose();
    void take(const QString& path);

private:
    void ask(const QImage& photograph);

    FollowModel& m_model;
    QWidget* m_parent;
    Job m_reading;
};

} // namespace stakeout::ui
