#pragma once

#include "ui/archive/table_tab.h"
#include "ui/common/record_model.h"
#include "workflows/coverage.h"

namespace stakeout::ui {

class Session;

/// The archive's cameras, each with its time zone and the correction of its clock.
class CamerasTab : public TableTab {
    Q_OBJECT

public:
    explicit CamerasTab(Session& session);

private:
    struct Row {
        Camera camera;
        workflows::CameraCoverage coverage;
        QStringList zones;
    };

    static std::vector<RecordModel<Row>::Column> columns();
    void fill() override;
    void updateCommands() override;
    void edit();

    Session& m_session;
    RecordModel<Row>* m_rows;
    QAction* m_edit;
};

} // namespace stakeout::ui
