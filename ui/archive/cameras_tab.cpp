#include "ui/archive/cameras_tab.h"

#include "archive/archive.h"
#include "ui/common/controls.h"
#include "ui/common/fields.h"
#include "ui/common/form_dialog.h"
#include "ui/session/session.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QTreeView>

namespace stakeout::ui {

CamerasTab::CamerasTab(Session& session)
    : m_session(session), m_rows(new RecordModel<Row>(columns(), this)),
      m_edit(makeAction(this, {"editCamera", tr("Set zone and clock…"), nullptr, {Qt::Key_F2}}, [this] { edit(); })) {
    build("cameras", tr("Cameras"), m_rows, {m_edit});
    connect(&session, &Session::footageChanged, this, &CamerasTab::invalidate);
    connect(&table(), &QTreeView::activated, m_edit, &QAction::trigger);
}

std::vector<RecordModel<CamerasTab::Row>::Column> CamerasTab::columns() {
    return {
        {tr("Camera"), [](const Row& row) { return row.camera.name; }},
        {tr("Time zone"), [](const Row& row) { return row.camera.timeZone.isEmpty() ? "UTC" : row.camera.timeZone; }},
        {tr("Clock offset"),
         [](const Row& row) { return tr("%1 s").arg(QLocale().toString(row.camera.clockOffset.count(), 'f', 1)); }},
        {tr("Videos"), [](const Row& row) { return countText(row.coverage.videos); }},
        {tr("Recorded"), [](const Row& row) { return roughDuration(row.coverage.recorded); }},
        {tr("Gaps"), [](const Row& row) { return countText(std::ssize(row.coverage.gaps)); }},
        {tr("Zones and lines"), [](const Row& row) { return row.zones.join(", "); }}};
}

void CamerasTab::fill() {
    const Inventory& inventory = m_session.inventory();
    QHash<QString, QStringList> zones;
    for (const Zone& zone : inventory.zones) {
        zones[zone.camera] << titleOf(zone);
    }
    std::vector<Row> rows;
    for (const workflows::CameraCoverage& coverage : workflows::coverageOf(inventory.cameras, inventory.videos, {})) {
        rows.push_back({*inventory.camera(coverage.camera), coverage, zones.value(coverage.camera)});
    }
    m_rows->setRecords(std::move(rows));
}

void CamerasTab::updateCommands() {
    m_edit->setEnabled(m_session.isWritable() && !selectedRows().isEmpty());
}

void CamerasTab::edit() {
    // A recorder whose clock was reset dates its files from 1970, so the offset can be decades.
    constexpr double widestOffset = 100 * 365 * 86400.0;
    const Camera camera = m_rows->recordAt(selectedRows().first())->camera;
    auto* dialog = new FormDialog(this, tr("Camera"),
                                  tr("Times of %1 are shown in this zone. The offset is added to them: give 90 for a "
                                     "clock that ran a minute and a half slow.")
                                      .arg(camera.name));
    const QComboBox* zone = dialog->addField(tr("Time zone"), timeZoneField("UTC", camera.timeZone));
    QDoubleSpinBox* offset = dialog->addField(tr("Clock offset"), new QDoubleSpinBox);
    offset->setDecimals(3);
    offset->setRange(-widestOffset, widestOffset);
    offset->setSuffix(tr(" s"));
    offset->setValue(camera.clockOffset.count());
    dialog->addChoice(tr("&Save"), [=, this] {
        const Camera corrected{camera.name, zone->currentData().toString(), Seconds(offset->value())};
        m_session.change([corrected](archive::Archive& archive) { archive.setCamera(corrected); });
    });
    dialog->open();
}

} // namespace stakeout::ui
