"""A surface that pans and zooms by mouse, wheel, pinch and keyboard."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QNativeGestureEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from desktop.map.camera import Camera, Spot

Key = Qt.Key
ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
ZOOM_KEYS = {Key.Key_Plus: 1, Key.Key_Equal: 1, Key.Key_Minus: -1}
ARROW_PIXELS = 80
WHEEL_NOTCH = 120  # eighths of a degree
PINCH_STEPS = 1.5  # of zoom, for a pinch to twice the size


class Surface(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.camera = Camera(Spot(0.5, 0.4), 1, self.width(), self.height())
        self.notch_steps = 0.5  # of zoom, for a notch of the wheel
        self._grip: QPointF | None = None
        self._dragged = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    def steer(self, camera: Camera) -> None:
        """The traveller moves the view."""
        raise NotImplementedError

    def click(self, position: QPointF) -> None:
        raise NotImplementedError

    def is_clickable(self, position: QPointF) -> bool:
        raise NotImplementedError

    def zoom_by(self, steps: float, about: QPointF | None = None) -> None:
        self.steer(self.camera.zoomed(steps, QRectF(self.rect()).center() if about is None else about))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.camera = replace(self.camera, width=self.width(), height=self.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._grip, self._dragged = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            clickable = self.is_clickable(event.position())
            self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.OpenHandCursor)
            return
        pull = self._grip - event.position()
        if self._dragged or pull.manhattanLength() >= QApplication.startDragDistance():
            self._grip, self._dragged = event.position(), True
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.steer(self.camera.moved(pull))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._grip is not None:
            self._grip = None
            self.setCursor(Qt.CursorShape.OpenHandCursor)
            if not self._dragged:
                self.click(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self.is_clickable(event.position()):
            self.zoom_by(1, event.position())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(event.angleDelta().y() / WHEEL_NOTCH * self.notch_steps, event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Key(event.key())
        if key in ARROWS:
            self.steer(self.camera.moved(QPointF(*ARROWS[key]) * ARROW_PIXELS))
        elif key in ZOOM_KEYS:
            self.zoom_by(ZOOM_KEYS[key])
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(event.value() * PINCH_STEPS, event.position())
            return True
        return super().event(event)
